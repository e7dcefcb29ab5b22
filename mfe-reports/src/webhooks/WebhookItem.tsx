import type { Webhook } from '@phishdown/contract';
import { Badge, Button, formatNumber, Mono, Muted, Row, Stack, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { nameOf } from './name';
import { QueueButton } from './QueueButton';

const About = styled(Stack)`
  flex: 1 1 20rem;
`;

interface WebhookItemProps {
  hook: Webhook;
  /** Its deliveries are the ones on the page. */
  isShown: boolean;
  onShow: () => void;
  onDelete: () => void;
}

export function WebhookItem({ hook, isShown, onShow, onDelete }: WebhookItemProps): ReactElement {
  const { id, url, format, events, query, deliveries } = hook;
  const name = nameOf(hook);
  return (
    <Row as="li" $gap={3}>
      <About $gap={1.5}>
        <Row>
          <strong>
            <Untrusted>{name}</Untrusted>
          </strong>
          <Badge>{format === 'slack' ? 'Slack' : 'JSON'}</Badge>
          {deliveries.pending > 0 && (
            <Badge $tone="yellow">{formatNumber(deliveries.pending)} pending</Badge>
          )}
          {deliveries.failed > 0 && (
            <Badge $tone="red">{formatNumber(deliveries.failed)} failed</Badge>
          )}
        </Row>
        <Mono>{url}</Mono>
        <Muted>{events.join(', ')}</Muted>
        {query && (
          <Muted>
            Saved search: <Mono>{query}</Mono>
          </Muted>
        )}
      </About>
      <Row>
        <Button
          $size="sm"
          $variant={isShown ? 'primary' : undefined}
          aria-label={`Deliveries: ${name}`}
          aria-pressed={isShown}
          onClick={onShow}
        >
          Deliveries
        </Button>
        <QueueButton
          path={`/webhooks/${id}/test`}
          label="Send a Test"
          subject={name}
          onQueued={onShow}
        />
        <Button $size="sm" aria-label={`Delete: ${name}`} aria-haspopup="dialog" onClick={onDelete}>
          Delete
        </Button>
      </Row>
    </Row>
  );
}
