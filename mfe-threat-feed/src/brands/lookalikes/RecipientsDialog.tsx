import type { BrandWatch } from '@phishdown/contract';
import { Dialog, failureOf, Form, TextField } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { useSetRecipients } from '../../api/lookalikes';
import { itemsOf } from '../forms';

interface RecipientsDialogProps extends Pick<BrandWatch, 'alerts'> {
  brandId: number;
  onClose: () => void;
}

export function RecipientsDialog({
  brandId,
  alerts,
  onClose,
}: RecipientsDialogProps): ReactElement {
  const [emails, setEmails] = useState(alerts.emails.join('\n'));
  const [chats, setChats] = useState(alerts.telegramChatIds.join('\n'));
  const { mutate, isPending, error } = useSetRecipients(brandId);
  const recipients = { emails: itemsOf(emails), telegramChatIds: itemsOf(chats) };
  return (
    <Dialog
      title="Alert Recipients"
      description="They hear once of each copy that is found. Put each on a line of its own."
      onClose={onClose}
    >
      <Form
        submitLabel="Save"
        canSubmit
        isPending={isPending}
        failure={failureOf('Nothing was changed', error)}
        onSubmit={() => mutate(recipients, { onSuccess: onClose })}
        onCancel={onClose}
      >
        <TextField
          label="E-mail addresses"
          rows={3}
          autoFocus
          spellCheck={false}
          autoCapitalize="none"
          value={emails}
          onChange={setEmails}
        />
        <TextField
          label="Telegram chat IDs"
          rows={2}
          hint="Send /start to the bot, and it tells you the chat’s ID."
          value={chats}
          onChange={setChats}
        />
      </Form>
    </Dialog>
  );
}
