import type { Case } from '@phishdown/contract';
import {
  Badge,
  Button,
  color,
  DividedList,
  ExternalLink,
  Fact,
  Facts,
  font,
  fontSize,
  formatDateTime,
  Mono,
  Muted,
  Notice as Callout,
  Panel,
  radius,
  Row,
  Stack,
  Untrusted,
  useCopy,
  type Tone,
} from '@phishdown/sdk';
import { Copy, Hand, Mail } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { ROLE_LABELS } from './labels';
import { MailFault } from './MailFault';

/** Only the operator's notices have a `settingsFault`, an `error` or a `nextTryAt`. */
export type Notice = Case['notices'][number];

const STATES: Record<Notice['state'], { label: string; tone: Tone }> = {
  queued: { label: 'Queued', tone: 'blue' },
  sent: { label: 'Sent', tone: 'green' },
  sent_by_hand: { label: 'Sent by hand', tone: 'green' },
  manual: { label: 'Not sent yet', tone: 'yellow' },
  failed: { label: 'Delivery failed', tone: 'red' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  unknown: { label: 'Unknown', tone: 'neutral' },
};

const FAILING = { label: 'Not going out', tone: 'red' } as const;

const Recipient = styled.h3`
  font-size: ${fontSize.md};
`;

const Wording = styled.details`
  summary {
    width: fit-content;
    color: ${color.accent};
    font-size: ${fontSize.sm};
    cursor: pointer;
  }
  pre {
    max-height: 20rem;
    margin: 0.5rem 0 0;
    padding: 0.75rem;
    overflow-y: auto;
    border: 1px solid ${color.line};
    border-radius: ${radius.md};
    background: ${color.inset};
    font: ${fontSize.xs} / 1.6 ${font.mono};
    font-variant-ligatures: none;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;

export function needsSending({ state }: Notice): boolean {
  return state === 'manual' || state === 'failed';
}

/** A notice that went out in the end may still carry the error of an earlier try. */
export function isFailing({ state, error, settingsFault }: Notice): boolean {
  return (state === 'queued' || state === 'failed') && Boolean(error ?? settingsFault);
}

function howToSend({ text, email, formUrl }: Notice): string {
  if (text === null) return 'Open this report by its private link to get the notice.';
  if (formUrl) return 'Copy the text and paste it into the provider’s abuse form.';
  if (email)
    return 'Download the .eml and send it from your mail program, or copy the text into a new mail.';
  return 'No abuse contact was found. Look for one on the provider’s own site, and send it this text.';
}

function NoticeItem({ notice, actions }: { notice: Notice; actions: ReactNode }): ReactElement {
  const copy = useCopy();
  const { recipient, email, formUrl, sentAt, subject, text } = notice;
  const { label, tone } =
    notice.state === 'queued' && isFailing(notice) ? FAILING : STATES[notice.state];
  const isWaiting = needsSending(notice);
  return (
    <Stack as="li" $gap={3}>
      <Row $justify="space-between">
        <div>
          <Recipient>
            <Untrusted>{recipient}</Untrusted>
          </Recipient>
          <Muted>
            {ROLE_LABELS[notice.role]}
            {notice.isReminder && ' · reminder'}
            {notice.isJoint && ' · joint notice, which names other sites too'}
          </Muted>
        </div>
        <Badge $tone={tone}>{label}</Badge>
      </Row>
      {isWaiting && (
        <Callout tone="yellow" icon={Hand} title="This notice needs a person to send it">
          {howToSend(notice)}
        </Callout>
      )}
      {isFailing(notice) && <MailFault notice={notice} />}
      <Facts>
        {email && (
          <Fact label="To">
            <Mono>{email}</Mono>
          </Fact>
        )}
        {subject && (
          <Fact label="Subject">
            <Untrusted>{subject}</Untrusted>
          </Fact>
        )}
        {sentAt && <Fact label="Sent on">{formatDateTime(sentAt)}</Fact>}
      </Facts>
      {notice.isOwnCopy && (
        <Muted>
          This is your copy. The notice itself quotes another reporter’s link, and yours stands in
          its place here.
        </Muted>
      )}
      <Row data-screen-only>
        {text && (
          <Button
            $size="sm"
            $variant={isWaiting ? 'primary' : 'secondary'}
            onClick={() => void copy(text, 'Notice Copied', 'Its addresses are defanged.')}
          >
            <Copy size={15} /> Copy Text
          </Button>
        )}
        {formUrl && /^https?:\/\//i.test(formUrl) && (
          <Button as={ExternalLink} href={formUrl} $size="sm">
            Open Abuse Form
          </Button>
        )}
        {actions}
      </Row>
      {text && (
        <Wording open={isWaiting}>
          <summary>Text of the notice</summary>
          <pre tabIndex={0}>{text}</pre>
        </Wording>
      )}
    </Stack>
  );
}

interface NoticesPanelProps {
  notices: Notice[];
  /** The download, which the operator and the public reach in different ways, and anything more. */
  actionsOf: (notice: Notice) => ReactNode;
}

export function NoticesPanel({ notices, actionsOf }: NoticesPanelProps): ReactElement {
  return (
    <Panel icon={Mail} title="Notices">
      {notices.length === 0 ? (
        <Muted>No notice has been written.</Muted>
      ) : (
        <DividedList>
          {notices.map((notice) => (
            <NoticeItem key={notice.id} notice={notice} actions={actionsOf(notice)} />
          ))}
        </DividedList>
      )}
    </Panel>
  );
}
