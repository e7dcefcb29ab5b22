import type { Database } from '@phishdown/db';
import { enqueue, isAnyQueued } from '../../platform/jobs';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      prepare_notices: { caseId: number };
      gather_notices: { groupId: number };
      /** A job from an earlier release names the message by its notice. */
      send_notice: { messageId: string } | { noticeId: number };
    }
  }
}

/** After this many failed look-ups of contacts, notices go to those that were found. */
export const LOOK_UP_TRIES = 4;
/** The queue's waits grow from seconds to six hours, so these take most of a day. */
export const SENDING_TRIES = 12;
const SPARE_TRIES = 5;

/** Brings a case's notices up to date with all that is known of it. */
export function queueNotices(trx: Database, caseId: number): Promise<void> {
  const options = { maxAttempts: LOOK_UP_TRIES + SPARE_TRIES, key: preparingKeyOf(caseId) };
  return enqueue(trx, 'prepare_notices', { caseId }, options);
}

/** That includes a look-up of contacts that has failed, and will be tried again. */
export function areNoticesBeingPrepared(db: Database, caseIds: number[]): Promise<boolean> {
  return isAnyQueued(db, caseIds.map(preparingKeyOf));
}

function preparingKeyOf(caseId: number): string {
  return `prepare_notices:${caseId}`;
}

export function queueGathering(trx: Database, groupId: number, delayMs = 0): Promise<void> {
  const options = { maxAttempts: SPARE_TRIES, key: `gather_notices:${groupId}`, delayMs };
  return enqueue(trx, 'gather_notices', { groupId }, options);
}

/** Queues the message that this notice is in. */
export async function queueSending(trx: Database, noticeId: number): Promise<void> {
  const [messageId = ''] = await trx('notices').where({ id: noticeId }).pluck('message_id');
  const options = { maxAttempts: SENDING_TRIES + SPARE_TRIES, key: `send_notice:${messageId}` };
  await enqueue(trx, 'send_notice', { messageId }, options);
}
