// The one way out of a scan. Features subscribe to these events, and this folder knows none of them.
import type { Verdict, Visibility } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { enqueue, type JobOptions, type PayloadOf, type TaskName } from '../platform/jobs';
import type { Purpose, PurposeKind, ScanPurposes } from './purpose';

interface EventBase {
  scanId: number;
  visibility: Visibility;
  /** Null for a scan that a person asked for. */
  purpose: Purpose | null;
}

/** What a subscriber may need in order to tell whether a verdict concerns it. */
export interface VerdictSummary {
  verdict: Verdict;
  score: number;
  isConvicted: boolean;
  /** Whether a hop is malicious by its content or a list. */
  isThreat: boolean;
}

export type ScanEvent = EventBase &
  (
    | { type: 'scan.failed' }
    | ({ type: 'scan.completed' } & VerdictSummary)
    /** Late evidence, or a person, has changed the verdict of a completed scan. */
    | ({ type: 'scan.revised'; before: VerdictSummary } & VerdictSummary)
  );

export interface ScanSubscription {
  queueJobFor(trx: Database, event: ScanEvent): Promise<void>;
}

/**
 * Subscribes a task to the scans' events. `payloadFor` gives null for an event that does not concern it. The work
 * is done in a job of its own, so a subscriber that fails neither blocks nor repeats the scan or other subscribers.
 */
export function subscribeTask<Name extends TaskName>(
  task: Name,
  options: JobOptions,
  payloadFor: (event: ScanEvent) => PayloadOf<Name> | null,
): ScanSubscription {
  return {
    async queueJobFor(trx, event) {
      const payload = payloadFor(event);
      if (payload) await enqueue(trx, task, payload, options);
    },
  };
}

/** The details and the ID of a scan that was submitted for this purpose. */
export type EndedScan<Kind extends PurposeKind> = ScanPurposes[Kind] & { scanId: number };

/** Picks the events that end a scan of this purpose, whether it completed or failed. */
export function endOfScanFor<Kind extends PurposeKind>(
  kind: Kind,
): (event: ScanEvent) => EndedScan<Kind> | null {
  return ({ type, purpose, scanId }) =>
    type !== 'scan.revised' && purpose?.kind === kind
      ? ({ ...(purpose as object), scanId } as EndedScan<Kind>)
      : null;
}

export function isNewConviction(event: ScanEvent): boolean {
  if (event.type === 'scan.failed') return false;
  return event.isConvicted && !(event.type === 'scan.revised' && event.before.isConvicted);
}

/** Pass the transaction that stores the change, so that both happen or neither does. */
export async function emitScanEvent(
  trx: Database,
  subscriptions: ScanSubscription[],
  event: ScanEvent,
): Promise<void> {
  for (const subscription of subscriptions) await subscription.queueJobFor(trx, event);
}
