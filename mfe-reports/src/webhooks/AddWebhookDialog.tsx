import {
  MAX_WEBHOOK_NAME_LENGTH,
  newWebhookSchema,
  WEBHOOK_EVENTS,
  type NewWebhook,
  type WebhookEvent,
  type WebhookFormat,
  type WebhookRequest,
} from '@phishdown/contract';
import {
  Choice,
  Dialog,
  Eyebrow,
  failureOf,
  Form,
  SelectField,
  Stack,
  TextField,
} from '@phishdown/sdk';
import { useId, useState, type ReactElement } from 'react';
import { useWebhookAction } from '../api/webhooks';

const FORMATS: Record<WebhookFormat, string> = {
  json: 'Signed JSON',
  slack: 'Slack or Mattermost message',
};

const EVENTS: Record<WebhookEvent, string> = {
  'scan.completed': 'A scan completes',
  'scan.malicious': 'A scan is malicious',
  'scan.verdict_changed': 'A verdict changes',
  'lookalike.found': 'A look-alike name is found',
  'campaign.created': 'A new campaign appears',
  'case.status_changed': 'A case changes status',
  'search.matched': 'A scan matches a saved search',
};

const VERBATIM = { required: true, autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

interface AddWebhookDialogProps {
  onAdded: (hook: NewWebhook) => void;
  onClose: () => void;
}

export function AddWebhookDialog({ onAdded, onClose }: AddWebhookDialogProps): ReactElement {
  const { mutateAsync, error, isPending } = useWebhookAction('/webhooks', newWebhookSchema);
  const [url, setUrl] = useState('');
  const [name, setName] = useState('');
  const [format, setFormat] = useState<WebhookFormat>('json');
  const [events, setEvents] = useState<WebhookEvent[]>(['scan.malicious']);
  const [query, setQuery] = useState('');
  const eventsId = useId();
  const hasSearch = events.includes('search.matched');

  const toggle = (event: WebhookEvent): void =>
    setEvents(WEBHOOK_EVENTS.filter((each) => events.includes(each) !== (each === event)));

  function add(): void {
    const request: WebhookRequest = { url, name, format, events, query: hasSearch ? query : null };
    // Unlike a callback to `mutate`, this hands the secret over even if the dialog has been closed.
    mutateAsync(request).then(onAdded, () => undefined);
  }

  return (
    <Dialog
      title="Add a Webhook"
      description="It hears of public scans and of your team’s private ones."
      onClose={onClose}
    >
      <Form
        submitLabel="Add Webhook"
        canSubmit={url.trim() !== '' && events.length > 0}
        isPending={isPending}
        failure={failureOf('The webhook was not added', error)}
        onSubmit={add}
        onCancel={onClose}
      >
        <TextField
          {...VERBATIM}
          label="Address"
          hint="It may hold a secret, so it is never shown whole again."
          inputMode="url"
          placeholder="https://"
          autoFocus
          value={url}
          onChange={setUrl}
        />
        <TextField
          label="Name (Optional)"
          autoComplete="off"
          maxLength={MAX_WEBHOOK_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <SelectField label="Format" value={format} options={FORMATS} onChange={setFormat} />
        <Stack role="group" aria-labelledby={eventsId} $gap={1.5}>
          <Eyebrow id={eventsId}>Send When</Eyebrow>
          {WEBHOOK_EVENTS.map((event) => (
            <Choice
              key={event}
              type="checkbox"
              checked={events.includes(event)}
              onChange={() => toggle(event)}
            >
              {EVENTS[event]}
            </Choice>
          ))}
        </Stack>
        {hasSearch && (
          <TextField
            {...VERBATIM}
            label="Query"
            hint="As on the search page, such as brand:paypal verdict:malicious."
            value={query}
            onChange={setQuery}
          />
        )}
      </Form>
    </Dialog>
  );
}
