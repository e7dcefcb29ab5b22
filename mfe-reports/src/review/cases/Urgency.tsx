import { REVIEW_PROMISE_HOURS, type CaseSummary } from '@phishdown/contract';
import { Badge, Row } from '@phishdown/sdk';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { StatusBadge } from '../../case/StatusBadge';

const HOUR_MS = 3_600_000;
const SOON_HOURS = 6;

const NEEDS = {
  decision: 'Needs a decision',
  sending: 'Needs sending',
  unknown: 'Needs attention',
};

function Deadline({ createdAt, now }: { createdAt: string; now: number }): ReactElement {
  const left = REVIEW_PROMISE_HOURS - Math.max(now - Date.parse(createdAt), 0) / HOUR_MS;
  const hours = Math.floor(Math.abs(left));
  const span = hours >= 48 ? `${Math.floor(hours / 24)} days` : `${hours || 'under 1'} h`;
  return (
    <Badge $tone={left < 0 ? 'red' : left < SOON_HOURS ? 'orange' : 'neutral'}>
      <Clock size={12} />
      {left < 0 ? `Overdue by ${span}` : `${span} left of ${REVIEW_PROMISE_HOURS}`}
    </Badge>
  );
}

/** A case's status and, if it waits, for what and how long against the review promise. */
export function Urgency({ summary, now }: { summary: CaseSummary; now: number }): ReactElement {
  const { needs, status, createdAt } = summary;
  return (
    <Row>
      {needs && <Badge $tone="accent">{NEEDS[needs]}</Badge>}
      {needs && <Deadline createdAt={createdAt} now={now} />}
      <StatusBadge status={status} />
    </Row>
  );
}
