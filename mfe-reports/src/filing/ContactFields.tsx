import type { UpdateChannels } from '@phishdown/contract';
import { ExternalLink, Notice, TextField } from '@phishdown/sdk';
import { BellOff } from 'lucide-react';
import type { ReactElement } from 'react';

export interface Contacts {
  submitterEmail: string;
  telegramChatId: string;
}

interface ContactFieldsProps {
  channels: UpdateChannels;
  contacts: Contacts;
  onChange: (contacts: Contacts) => void;
}

export function ContactFields({ channels, contacts, onChange }: ContactFieldsProps): ReactElement {
  const { email, telegram, botUrl } = channels;
  const off = [!email && 'Email', !telegram && 'Telegram'].filter(Boolean).join(' and ');
  const bot = botUrl ? (
    <ExternalLink href={botUrl}>our Telegram bot</ExternalLink>
  ) : (
    'our Telegram bot'
  );
  return (
    <>
      {email && (
        <TextField
          label="Email (optional)"
          hint="Updates start once you confirm the link that we send."

          type="email"
          autoComplete="email"
          value={contacts.submitterEmail}
          onChange={(submitterEmail) => onChange({ ...contacts, submitterEmail })}
        />
      )}
      {telegram && (
        <TextField
          label="Telegram Chat ID (optional)"
          hint={<>Send /start to {bot} first. It answers with your chat ID.</>}

          autoComplete="off"
          value={contacts.telegramChatId}
          onChange={(telegramChatId) => onChange({ ...contacts, telegramChatId })}
        />
      )}
      {off && (
        <Notice icon={BellOff} title={`${off} updates are off on this site`}>
          You can follow the report by its ID.
        </Notice>
      )}
    </>
  );
}
