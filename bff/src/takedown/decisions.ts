import { storableText, type Database } from '@phishdown/db';
import { appealCovers } from '../listing/target';
import { CHECKS_TO_CONFIRM } from './case/machine';
import { pagesOf } from './case/pages';
import {
  advance,
  isSending,
  lockWatchedOn,
  record,
  updateCase,
  type StoredCase,
} from './case/store';
import { queueNotices, queueSending } from './notices/queue';
import { leaveMessage, noticesOf } from './notices/store';

/** Allows notices on a locked case. False if its state does not allow that. */
export async function approve(
  trx: Database,
  open: StoredCase,
  by: 'conviction' | 'operator',
): Promise<boolean> {
  if (!(await advance(trx, open, 'approve'))) return false;
  if (by === 'operator') {
    await record(
      trx,
      open.id,
      'approved',
      'The operator reviewed the evidence and approved the case.',
    );
  } else {
    const text = `A fresh scan confirmed the page as phishing, with a score of ${open.evidence.score}. The evidence was saved.`;
    await record(trx, open.id, 'verified', text);
  }
  await resumeNotices(trx, open.id);
  return true;
}

/** Has a case's notices written, and sends those that an analyst's verdict had held back. */
export async function resumeNotices(trx: Database, caseId: number): Promise<void> {
  await queueNotices(trx, caseId);
  for (const notice of await noticesOf(trx, caseId)) {
    // The operator may have taken a joint draft that was without it.
    if (notice.state !== 'queued' && !notice.sent_at) await leaveMessage(trx, notice);
    if (notice.state === 'queued') await queueSending(trx, notice.id);
  }
}

/** False if the case is not open. */
export async function reject(trx: Database, open: StoredCase, reason: string): Promise<boolean> {
  if (!(await advance(trx, open, 'reject'))) return false;
  await updateCase(trx, open, { rejection_reason: storableText(reason) });
  await record(trx, open.id, 'rejected', `The operator closed the case: ${reason}`);
  return true;
}

export async function stopWatching(trx: Database, open: StoredCase, text: string): Promise<void> {
  await updateCase(trx, open, { is_watched: false, next_check_at: null });
  await record(trx, open.id, 'checks_ended', text);
}

/** Whether so many checks in a row have been unclear that a person should look. */
export function needsLooking(open: StoredCase): boolean {
  return isSending(open) && open.unclear_streak >= CHECKS_TO_CONFIRM;
}

/** Takes the operator's word that the site is down. False unless the checks cannot tell. */
export async function declareDown(trx: Database, open: StoredCase): Promise<boolean> {
  if (!needsLooking(open)) return false;
  await advance(trx, open, 'declared_down');
  await updateCase(trx, open, { unclear_streak: 0, last_checked_at: new Date() });
  await record(
    trx,
    open.id,
    'confirmed_down',
    'Our checks could not tell, so the operator looked, and found the page down.',
  );
  return true;
}

/** Ends the cases that an approved appeal covers: all on a site, or those at or below a path. */
export async function stopCasesOn(trx: Database, host: string, target: string): Promise<void> {
  const reason = "The site's owner appealed, and the appeal was approved.";
  for (const open of await lockWatchedOn(trx, host)) {
    if (!(await pagesOf(trx, open.id)).some(({ url }) => appealCovers(target, url))) continue;
    if (!(await reject(trx, open, reason)))
      await stopWatching(trx, open, `${reason} Checks have ended.`);
  }
}
