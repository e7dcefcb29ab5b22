import type { Delivery } from '@phishdown/contract';
import {
  Badge,
  color,
  fontSize,
  formatDateTime,
  Mono,
  Muted,
  radius,
  Row,
  Stack,
  Untrusted,
  type Tone,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { QueueButton } from './QueueButton';

const STATUSES: Record<Delivery['status'], [string, Tone]> = {
  pending: ['Pending', 'yellow'],
  delivered: ['Delivered', 'green'],
  failed: ['Failed', 'red'],
  unknown: ['Unknown', 'neutral'],
};

const Fault = styled.p`
  color: ${color.red};
  font-size: ${fontSize.sm};
`;

const Message = styled.details`
  font-size: ${fontSize.sm};
  summary {
    width: fit-content;
    min-height: 1.5rem;
    color: ${color.muted};
    cursor: pointer;
  }
  > bdi {
    display: block;
    margin-top: 0.375rem;
    padding: 0.75rem;
    border-radius: ${radius.md};
    background: ${color.inset};
    white-space: pre-wrap;
  }
`;

function historyOf({ createdAt, attempts, error, nextTryAt }: Delivery): string {
  const parts = [formatDateTime(createdAt)];
  if (attempts > 0) parts.push(attempts === 1 ? '1 try' : `${attempts} tries`);
  if (error && nextTryAt) parts.push(`next try ${formatDateTime(nextTryAt)}`);
  return parts.join(' · ');
}

export function DeliveryItem({ delivery }: { delivery: Delivery }): ReactElement {
  const { id, event, status, error, messageId, body } = delivery;
  const [label, tone] = STATUSES[status];
  return (
    <Stack as="li" $gap={1}>
      <Row $justify="space-between">
        <Row>
          <Badge $tone={tone}>{label}</Badge>
          <Mono>{event}</Mono>
        </Row>
        <QueueButton
          path={`/webhook-deliveries/${id}/resend`}
          label="Send Again"
          subject={`delivery ${id}`}
        />
      </Row>
      <Muted>{historyOf(delivery)}</Muted>
      {error && (
        <Fault>
          <Untrusted>{error}</Untrusted>
        </Fault>
      )}
      <Message>
        <summary>Message</summary>
        <Mono>{`webhook-id: ${messageId}\n\n${JSON.stringify(JSON.parse(body), null, 2)}`}</Mono>
      </Message>
    </Stack>
  );
}
