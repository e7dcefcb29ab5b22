import { takeTurn, type Database, type NoticeRow } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import type { Mail, Mailer } from '../../platform/egress/mail';
import { MailFailure } from '../../platform/egress/mail-failure';
import { nextTryAfter } from '../../platform/jobs';
import type { ScanRecords } from '../../scans/services';
import { frozenScreenshotOf } from '../case/screenshots';
import { advance, findCase, isOpen, lockCase, record, type StoredCase } from '../case/store';
import type { TakedownServices } from '../services';

import { plainMailOf, xarfMailOf } from './mail';
import { SENDING_TRIES, queueNotices, queueSending } from './queue';
import { findNotice, nameOf, setContent, setFailure, setNoticeState } from './store';

/**
 * A notice is marked sent in the transaction that was open while it went out. A crash before the
 * server accepts it loses nothing; only one between that and our commit sends it again.
 */
export function sendTask({ db, artifacts, mailer }: TakedownServices): Task<'send_notice'> {
  return async ({ noticeId }, { job: { attempts } }) => {
    const passing = await db.transaction(async (trx) => {
      await takeTurn(trx, `notice:${noticeId}`);
      const notice = await findNotice(trx, noticeId);
      if (notice?.state !== 'queued') return null;
      const known = (await findCase(trx, notice.case_id)) as StoredCase;
      if (await isHeldByVerdict(trx, known)) return null;
      if (!isOpen(known)) return setNoticeState(trx, noticeId, 'cancelled');
      if (!mailer) return setNoticeState(trx, noticeId, 'manual');

      const failure = await deliver({ db: trx, artifacts }, mailer, notice);
      const open = (await lockCase(trx, notice.case_id)) as StoredCase;
      if (failure)
        return (await settleFailure(trx, open, notice, failure, attempts)) === 'retry'
          ? failure
          : null;
      // It may have been reworded while it was on its way, and the record must show what went out.
      await setContent(trx, noticeId, notice);
      return markSent(trx, open, notice, 'sent');
    });
    if (passing) throw passing;
  };
}

/** An analyst's verdict has closed the case, or the one that approved it is gone. Either can change, so its notices wait. */
async function isHeldByVerdict(db: Database, known: StoredCase): Promise<boolean> {
  if (isOpen(known)) return !known.is_approved;
  return (
    (await db('case_rulings').where({ case_id: known.id, verdict: 'clean' }).first()) !== undefined
  );
}

/** Records a failed try on a locked case, and says whether this job should try again. */
async function settleFailure(
  trx: Database,
  open: StoredCase,
  notice: NoticeRow,
  failure: MailFailure,
  attempts: number,
): Promise<'retry' | 'done'> {
  const { message, refused, settingsFault } = failure;
  // It may have been cancelled, or sent by hand, while the server was failing.
  if ((await findNotice(trx, notice.id))?.state !== 'queued') return 'done';
  const tell = (next: string): Promise<void> =>
    record(
      trx,
      open.id,
      'delivery_failed',
      `The notice to ${nameOf(notice)} was not delivered: ${message}. ${next}`,
    );
  const isOurs = settingsFault !== null || notice.settings_fault !== null;
  const isSpent = attempts >= SENDING_TRIES;
  if (refused || (isSpent && !isOurs)) {
    await setFailure(trx, notice.id, failure, null);
    await tell('It must be sent by hand.');
    // The network above this host may be told instead.
    if (notice.role === 'host') await queueNotices(trx, open.id);
    return 'done';
  }
  await setFailure(trx, notice.id, failure, isSpent ? new Date() : nextTryAfter(attempts));
  const isNews = settingsFault ? notice.settings_fault === null : notice.last_error === null;
  if (isNews) await tell('We will keep trying.');
  if (!isSpent) return 'retry';
  // Tries that our own settings spoiled do not count against the notice.
  await queueSending(trx, notice.id);
  return 'done';
}

async function deliver(
  storage: Pick<ScanRecords, 'db' | 'artifacts'>,
  mailer: Mailer,
  notice: NoticeRow,
): Promise<MailFailure | null> {
  const attempt = async (mail: Mail): Promise<MailFailure | null> => {
    try {
      await mailer.send(mail);
      return null;
    } catch (error) {
      if (error instanceof MailFailure) return error;
      throw error;
    }
  };
  const screenshot = await frozenScreenshotOf(storage, notice.case_id);
  const [xarf, plain] = [xarfMailOf(notice, screenshot), plainMailOf(notice, screenshot)];
  const failure = await attempt(xarf ?? plain);
  // XARF must hold the live link, which a filter that opens attachments may refuse.
  return failure?.refused === 'content' && xarf ? attempt(plain) : failure;
}

export async function markSent(
  trx: Database,
  open: StoredCase,
  notice: NoticeRow,
  how: 'sent' | 'sent_by_hand',
): Promise<void> {
  await setNoticeState(trx, notice.id, how);
  await advance(trx, open, 'notified');
  const what = notice.round > 0 ? 'reminder' : 'notice';
  const text =
    how === 'sent'
      ? `The mail server accepted our ${what} to ${nameOf(notice)} (${notice.email}).`
      : `The operator sent the ${what} to ${nameOf(notice)} by hand.`;
  await record(trx, open.id, notice.round > 0 ? 'reminded' : 'notified', text);
}
