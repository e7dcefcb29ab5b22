import { REVIEW_PROMISE_HOURS, type CaseSummary } from '@phishdown/contract';
import { Badge, CaseBadge, Row } from '@phishdown/sdk';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';

const HOUR_MS = 3_600_000;
const SOON_HOURS = 6;

const NEEDS = {
  decision: 'Needs a decision',
  sending: 'Needs sending',
  looking: 'Needs a look',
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

interface NeedProps {
  needs: keyof typeof NEEDS;
  /** When the review promise began to run, if one does. */
  since?: string;
  now: number;
}

export function Need({ needs, since, now }: NeedProps): ReactElement {
  // A site that needs a look was reviewed long ago, so the promise is kept.
  const isPromised = since && needs !== 'looking';
  return (
    <>
      <Badge $tone="accent">{NEEDS[needs]}</Badge>
      {isPromised && <Deadline createdAt={since} now={now} />}
    </>
  );
}

/** A case's status and, if it waits, for what and how long against the review promise. */
export function Urgency({ summary, now }: { summary: CaseSummary; now: number }): ReactElement {
  const { needs, status, createdAt } = summary;
  return (
    <Row>
      {needs && <Need needs={needs} since={createdAt} now={now} />}
      <CaseBadge status={status} />
    </Row>
  );
}
