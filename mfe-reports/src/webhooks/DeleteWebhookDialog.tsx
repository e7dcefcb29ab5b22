import { webhooksSchema, type Webhook } from '@phishdown/contract';
import { ConfirmDialog, failureOf, Mono, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { useWebhookAction } from '../api/webhooks';
import { nameOf } from './name';

interface DeleteWebhookDialogProps {
  hook: Webhook;
  onDeleted: (id: number) => void;
  onClose: () => void;
}

export function DeleteWebhookDialog({
  hook,
  onDeleted,
  onClose,
}: DeleteWebhookDialogProps): ReactElement {
  const { mutate, error, isPending } = useWebhookAction(
    `/webhooks/${hook.id}/delete`,
    webhooksSchema,
  );

  function onSuccess(): void {
    onClose();
    onDeleted(hook.id);
  }

  return (
    <ConfirmDialog
      title="Delete This Webhook?"
      description="Its deliveries go with it, and those that are pending are not sent. This cannot be undone."
      submitLabel="Delete"
      isPending={isPending}
      failure={failureOf('The webhook was not deleted', error)}
      onSubmit={() => mutate({}, { onSuccess })}
      onClose={onClose}
    >
      <p>
        <Untrusted>{nameOf(hook)}</Untrusted>, at <Mono>{hook.url}</Mono>
      </p>
    </ConfirmDialog>
  );
}
