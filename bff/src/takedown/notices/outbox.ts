import { takeTurn, type Database, type NoticeRow } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import type { Mail, Mailer } from '../../platform/egress/mail';
import { MailFailure } from '../../platform/egress/mail-failure';
import { nextTryAfter } from '../../platform/jobs';
import type { ScanRecords } from '../../scans/services';
import { advance, isOpen, record, type StoredCase } from '../case/store';
import type { TakedownServices } from '../services';
import { mailsOf } from './mail';
import { lockMessage, mayBeJoined, messageOf, partsOf } from './message';
import { SENDING_TRIES, queueNotices, queueSending } from './queue';
import {
  findNotice,
  isJoint,
  leaveMessage,
  nameOf,
  noticesInMessage,
  setContent,
  setFailure,
  setNoticeState,
  setSent,
} from './store';

/**
 * A message is marked sent in the transaction that was open while it went out. A crash before the
 * server accepts it loses nothing; only one between that and our commit sends it again.
 */
export function sendTask({ db, artifacts, mailer }: TakedownServices): Task<'send_notice'> {
  return async (payload, { job: { attempts } }) => {
    const messageId =
      'messageId' in payload
        ? payload.messageId
        : (await findNotice(db, payload.noticeId))?.message_id;
    if (!messageId) return;
    await db.transaction((trx) => withdrawUnwanted(trx, messageId, mailer !== null));
    if (!mailer) return;

    const passing = await db.transaction(async (trx) => {
      await takeTurn(trx, `message:${messageId}`);
      const notices = await dueIn(trx, messageId);
      if (notices.length === 0) return null;
      const failure = await deliver({ db: trx, artifacts }, mailer, notices);
      await lockMessage(trx, messageId);
      if (failure) return (await settleFailure(trx, notices, failure, attempts)) ? failure : null;
      // They may have been reworded while on their way, and the record must show what went out.
      for (const notice of notices) await setContent(trx, notice.id, notice);
      return markSent(trx, notices, 'sent');
    });
    if (passing) throw passing;
  };
}

async function queuedIn(db: Database, messageId: string): Promise<NoticeRow[]> {
  return (await noticesInMessage(db, messageId)).filter(
    ({ state, is_gathering }) => state === 'queued' && !is_gathering,
  );
}

async function dueIn(db: Database, messageId: string): Promise<NoticeRow[]> {
  return (await partsOf(db, await queuedIn(db, messageId)))
    .filter(({ open }) => isOpen(open) && open.is_approved)
    .map(({ notice }) => notice);
}

/** Takes out of a message what must not be mailed now. The rest goes without it. */
async function withdrawUnwanted(
  trx: Database,
  messageId: string,
  canSendMail: boolean,
): Promise<void> {
  await takeTurn(trx, `message:${messageId}`);
  await lockMessage(trx, messageId);
  for (const part of await partsOf(trx, await queuedIn(trx, messageId))) {
    const { notice, open } = part;
    const isWanted = isJoint(notice) ? mayBeJoined(part) : isOpen(open);
    if (await isHeldByVerdict(trx, open)) await leaveMessage(trx, notice);
    else if (!isWanted) await setNoticeState(trx, notice.id, 'cancelled');
    else if (!canSendMail) await setNoticeState(trx, notice.id, 'manual');
  }
}

/** An analyst's verdict has closed the case, or the one that approved it is gone. Either can change, so its notices wait. */
async function isHeldByVerdict(db: Database, known: StoredCase): Promise<boolean> {
  if (isOpen(known)) return !known.is_approved;
  return (
    (await db('case_rulings').where({ case_id: known.id, verdict: 'clean' }).first()) !== undefined
  );
}

/** Records a failed try on each case of a locked message. True if this job should try again. */
async function settleFailure(
  trx: Database,
  tried: NoticeRow[],
  failure: MailFailure,
  attempts: number,
): Promise<boolean> {
  const { message, refused, settingsFault } = failure;
  // Some may have been cancelled, or sent by hand, while the server was failing.
  const notices = await queuedIn(trx, (tried[0] as NoticeRow).message_id);
  const isOurs =
    settingsFault !== null || notices.some(({ settings_fault }) => settings_fault !== null);
  const isSpent = attempts >= SENDING_TRIES;
  const isFinal = refused || (isSpent && !isOurs);
  const nextTryAt = isSpent ? new Date() : nextTryAfter(attempts);
  for (const { notice, open } of await partsOf(trx, notices)) {
    await setFailure(trx, notice.id, failure, isFinal ? null : nextTryAt);
    const isNews = settingsFault ? notice.settings_fault === null : notice.last_error === null;
    const next = isFinal ? 'It must be sent by hand.' : 'We will keep trying.';
    const text = `The notice to ${nameOf(notice)} was not delivered: ${message}. ${next}`;
    if (isFinal || isNews) await record(trx, open.id, 'delivery_failed', text);
    // The network above this host may be told instead.
    if (isFinal && notice.role === 'host') await queueNotices(trx, open.id);
  }
  if (isFinal || !notices[0]) return false;
  // Tries that our own settings spoiled do not count against the message.
  if (isSpent) await queueSending(trx, notices[0].id);
  return !isSpent;
}

async function deliver(
  storage: Pick<ScanRecords, 'db' | 'artifacts'>,
  mailer: Mailer,
  notices: NoticeRow[],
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
  const { xarf, plain } = await mailsOf(storage, notices);
  const failure = await attempt(xarf ?? plain);
  // XARF must hold the live link, which a filter that opens attachments may refuse.
  return failure?.refused === 'content' && xarf ? attempt(plain) : failure;
}

/** Takes the operator's word that the locked message with this notice has gone out. */
export async function markSentByHand(trx: Database, notice: NoticeRow): Promise<void> {
  await markSent(trx, await messageOf(trx, notice), 'sent_by_hand');
}

/** Records on each case that it was in a message. The timeline may be public, so it names no other site. */
async function markSent(
  trx: Database,
  notices: NoticeRow[],
  how: 'sent' | 'sent_by_hand',
): Promise<void> {
  await setSent(trx, notices, how);
  for (const { notice, open } of await partsOf(trx, notices)) {
    await advance(trx, open, 'notified');
    const what = `${notices.length > 1 ? 'joint ' : ''}${notice.round > 0 ? 'reminder' : 'notice'}`;
    const text =
      how === 'sent'
        ? `The mail server accepted our ${what} to ${nameOf(notice)} (${notice.email}).`
        : `The operator sent the ${what} to ${nameOf(notice)} by hand.`;
    await record(trx, open.id, notice.round > 0 ? 'reminded' : 'notified', text);
  }
}
