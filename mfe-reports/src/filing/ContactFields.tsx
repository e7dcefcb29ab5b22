import type { UpdateChannels } from '@phishdown/contract';
import { ExternalLink, TextField } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { ChannelHint } from './ChannelHint';

export interface Contacts {
  submitterEmail: string;
  telegramChatId: string;
}

interface ContactFieldsProps {
  channels?: UpdateChannels;
  contacts: Contacts;
  onChange: (contacts: Contacts) => void;
}

export function ContactFields({ channels, contacts, onChange }: ContactFieldsProps): ReactElement {
  const botUrl = channels?.botUrl;
  const bot = botUrl ? (
    <ExternalLink href={botUrl}>our Telegram bot</ExternalLink>
  ) : (
    'our Telegram bot'
  );
  return (
    <>
      <TextField
        label="Email (optional)"
        hint={
          <ChannelHint
            isOn={channels?.email}
            whenOn="We mail you a link. Updates start once you confirm it, and you can stop them from any mail."
            whenOff="Email updates are off on this site. The address is kept with the report, but nothing is sent to it."
          />
        }
        type="email"
        autoComplete="email"
        value={contacts.submitterEmail}
        onChange={(submitterEmail) => onChange({ ...contacts, submitterEmail })}
      />
      <TextField
        label="Telegram Chat ID (optional)"
        hint={
          <ChannelHint
            isOn={channels?.telegram}
            whenOn={
              <>
                Send /start to {bot} first. It answers with your chat ID, and can then send you
                updates.
              </>
            }
            whenOff="Telegram updates are off on this site: there is no bot to /start. The ID is only kept with the report."
          />
        }
        autoComplete="off"
        value={contacts.telegramChatId}
        onChange={(telegramChatId) => onChange({ ...contacts, telegramChatId })}
      />
    </>
  );
}
