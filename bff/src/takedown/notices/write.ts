import type { RecipientRole } from '@phishdown/contract';
import type { Database, NoticeRow } from '@phishdown/db';
import { randomUUID } from 'node:crypto';
import { record } from '../case/store';
import { isSending, type StoredCase } from '../case/store';
import type { Recipient } from '../contacts/recipients';
import type { Sender } from '../services';
import type { Charge } from './charge';
import { queueGathering, queueNotices, queueSending } from './queue';
import {
  insertNotice,
  leaveMessage,
  nameOf,
  needsPerson,
  noticesOf,
  setNoticeState,
  setQueuedAgain,
  type NoticeContent,
} from './store';
import { wordEntry, wordNotice, type Wording } from './wording';
import { xarfOf } from './xarf';

export interface Author {
  sender: Sender;
  canSendMail: boolean;
}

/** What sets a notice apart from a first one in our own words. */
type Particulars = Partial<
  Wording & Pick<NoticeRow, 'round' | 'is_edited' | 'is_added' | 'source_urls'>
> & {
  /** It has news of its own site, so it does not wait for the case's group. */
  goesAlone?: boolean;
};

export function contentOf(
  charge: Charge,
  role: RecipientRole,
  uuid: string,
  sender: Sender,
): NoticeContent {
  return {
    ...wordNotice(charge, role, sender),
    role,
    case_id: charge.caseId,
    xarf: xarfOf(charge, uuid, sender),
    entry: wordEntry(charge, role, sender),
    source_urls: charge.sourceUrls,
  };
}

/** Fixed before the first try, so that a desk can tell a second copy after a crash for what it is. */
export function newMessageId({ email }: Sender, uuid: string = randomUUID()): string {
  return `<${uuid}@${email.split('@')[1]}>`;
}

/** Stores a notice on a locked case. It goes out at once, unless it can be joined with those of the case's group. */
export async function writeNotice(
  trx: Database,
  author: Author,
  charge: Charge,
  { role, recipient, email, form_url }: Recipient,
  { goesAlone, ...particulars }: Particulars = {},
): Promise<void> {
  const { sender } = author;
  const uuid = randomUUID();
  // A form takes one site at a time, and the operator's own words cannot be joined with ours.
  const groupId = email && !goesAlone && !particulars.is_edited ? charge.groupId : null;
  const notice = await insertNotice(trx, {
    ...contentOf(charge, role, uuid, sender),
    recipient,
    email,
    form_url,
    uuid,
    round: 0,
    is_edited: false,
    is_added: false,
    is_gathering: groupId !== null,
    state: 'queued',
    message_id: newMessageId(sender, uuid),
    ...particulars,
  });
  await (groupId ? queueGathering(trx, groupId) : dispatch(trx, author, notice));
}

/** Mails a locked case's notice, or says that a person must. */
export async function dispatch(
  trx: Database,
  { canSendMail }: Author,
  notice: NoticeRow,
): Promise<void> {
  const { id, email, form_url } = notice;
  if (email && canSendMail) return queueSending(trx, id);
  await setNoticeState(trx, id, 'manual');
  const why = email
    ? 'This site has no mail server'
    : form_url
      ? 'They take reports only through their web form'
      : 'No abuse contact could be found';
  const text = `A ${notice.round > 0 ? 'reminder' : 'notice'} to ${nameOf(notice)} is ready, but has not been sent. ${why}, so it must be sent by hand.`;
  await record(trx, notice.case_id, 'notice_ready', text);
}

/** Puts a notice that has not gone out back on its way, or before the operator if it cannot be mailed. */
export async function revive(
  trx: Database,
  { canSendMail }: Author,
  notice: NoticeRow,
): Promise<void> {
  const { id, email, state } = notice;
  if (state === 'cancelled') await leaveMessage(trx, notice);
  if (email === null || !canSendMail) return setNoticeState(trx, id, 'manual');
  await setQueuedAgain(trx, id);
  await queueSending(trx, id);
}

/** Tries again all that a locked case has not sent, and looks again for contacts that are missing. */
export async function retryNotices(
  trx: Database,
  author: Author,
  open: StoredCase,
): Promise<boolean> {
  if (!isSending(open)) return false;
  for (const notice of (await noticesOf(trx, open.id)).filter(needsPerson))
    await revive(trx, author, notice);
  await queueNotices(trx, open.id);
  return true;
}
