// The outbox sends messages. A message is the notices that share a Message-ID: one, or several for a joint notice.
import type { Database, NoticeRow } from '@phishdown/db';
import { findCase, isSending, lockSites, type StoredCase } from '../case/store';
import { noticesInMessage } from './store';

/** A notice, and the case that answers for it now. */
export interface Part {
  notice: NoticeRow;
  open: StoredCase;
}

export async function partsOf(db: Database, notices: NoticeRow[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const notice of notices)
    parts.push({ notice, open: (await findCase(db, notice.case_id)) as StoredCase });
  return parts;
}

/** A joint notice names only sites that were up at the last look, and whose cases still allow a notice. */
export function mayBeJoined({ open }: Part): boolean {
  return isSending(open) && open.down_streak === 0;
}

/** The notices that went out with this one, or would now, and itself. */
export async function messageOf(db: Database, notice: NoticeRow): Promise<NoticeRow[]> {
  const alike = (await noticesInMessage(db, notice.message_id)).filter(
    ({ state }) => state === notice.state,
  );
  if (notice.sent_at && alike.length > 0) return alike;
  const joined = (await partsOf(db, alike)).filter(mayBeJoined).map((part) => part.notice);
  return notice.state !== 'cancelled' && joined.some(({ id }) => id === notice.id)
    ? joined
    : [notice];
}

/** Locks the cases of all the notices in a message. Call it before locking any one of them. */
export async function lockMessage(trx: Database, messageId: string): Promise<void> {
  const hosts = await trx('cases')
    .whereIn('id', trx('notices').where({ message_id: messageId }).select('case_id'))
    .pluck('host');
  await lockSites(trx, hosts);
}
