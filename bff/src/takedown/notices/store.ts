// The only module that writes `notices`, the outbox.
import type { Notice, NoticeState } from '@phishdown/contract';
import {
  storableJson,
  storableText,
  type Database,
  type NoticeRow,
  type RowChanges,
} from '@phishdown/db';
import type { MailFailure } from '../../platform/egress/mail-failure';
import { isOpen, withMergedCases, type StoredCase } from '../case/store';
import { contactOf } from '../contacts/party';
import type { Recipient } from '../contacts/recipients';

export const UNSENT: NoticeState[] = ['manual', 'failed'];

/** Oldest first, with those of the cases that this one took over. */
export function noticesOf(db: Database, caseId: number): Promise<NoticeRow[]> {
  return db('notices').whereIn('case_id', withMergedCases(db, caseId)).orderBy('id');
}

export function findNotice(db: Database, id: number): Promise<NoticeRow | undefined> {
  return db('notices').where({ id }).first();
}

export function noticesInMessage(db: Database, messageId: string): Promise<NoticeRow[]> {
  return db('notices').where({ message_id: messageId }).orderBy(['case_id', 'id']);
}

/** Oldest first. */
export function noticesOfGroup(db: Database, groupId: number): Promise<NoticeRow[]> {
  return db('notices')
    .whereIn('case_id', db('cases').where({ group_id: groupId }).select('id'))
    .orderBy('id');
}

/** The Message-ID that a notice has when it goes out alone. */
export function ownMessageIdOf({ uuid, message_id }: NoticeRow): string {
  return message_id.replace(/^<[^@]*/, `<${uuid}`);
}

export function isJoint(notice: NoticeRow): boolean {
  return notice.message_id !== ownMessageIdOf(notice);
}

/** What a notice says, and whose links it quotes. */
export type NoticeContent = Pick<
  NoticeRow,
  'case_id' | 'role' | 'subject' | 'text' | 'xarf' | 'entry' | 'source_urls'
>;
type NewNotice = NoticeContent &
  Recipient &
  Pick<
    NoticeRow,
    'uuid' | 'message_id' | 'round' | 'state' | 'is_edited' | 'is_added' | 'is_gathering'
  >;

export async function insertNotice(trx: Database, notice: NewNotice): Promise<NoticeRow> {
  const [row] = await trx('notices')
    .insert({
      ...notice,
      ...columnsOf(notice),
      recipient: storableText(notice.recipient),
      // It is compared with the times of events, and a transaction may have begun before the last of them.
      created_at: trx.raw('clock_timestamp()'),
    })
    .returning('*');
  return row as NoticeRow;
}

export async function setContent(trx: Database, id: number, content: NoticeContent): Promise<void> {
  await trx('notices').where({ id }).update(columnsOf(content));
}

function columnsOf({
  case_id,
  role,
  subject,
  text,
  xarf,
  entry,
  source_urls,
}: NoticeContent): RowChanges<NoticeRow> {
  return {
    case_id,
    role,
    source_urls,
    subject: storableText(subject),
    text: storableText(text),
    xarf: xarf && storableJson(xarf),
    entry: entry && storableJson(entry),
  };
}

export async function setNoticeState(trx: Database, id: number, state: NoticeState): Promise<void> {
  const isSent = state === 'sent' || state === 'sent_by_hand';
  await trx('notices')
    .where({ id })
    .update({
      state,
      is_gathering: false,
      sent_at: isSent ? new Date() : null,
      settings_fault: null,
      last_error: null,
      next_try_at: null,
    });
}

/** Makes these notices one message if they are given its ID. */
export async function endGathering(
  trx: Database,
  notices: NoticeRow[],
  messageId?: string,
): Promise<void> {
  await trx('notices')
    .whereIn(
      'id',
      notices.map(({ id }) => id),
    )
    .update({ is_gathering: false, message_id: messageId });
}

/** A desk may drop a message whose ID it has seen, so a notice that may go out later than the rest needs its own. */
export async function leaveMessage(trx: Database, notice: NoticeRow): Promise<void> {
  await trx('notices')
    .where({ id: notice.id })
    .update({ message_id: ownMessageIdOf(notice) });
}

/** Afterwards, their Message-ID is that of exactly the notices that went out together. */
export async function setSent(
  trx: Database,
  notices: NoticeRow[],
  state: 'sent' | 'sent_by_hand',
): Promise<void> {
  const [first] = notices as [NoticeRow];
  const ids = notices.map(({ id }) => id);
  const sharing = await noticesInMessage(trx, first.message_id);
  const leaving = ids.length > 1 ? sharing.filter(({ id }) => !ids.includes(id)) : notices;
  await trx('notices').whereIn('id', ids).update({ message_id: first.message_id });
  for (const notice of leaving) await leaveMessage(trx, notice);
  for (const id of ids) await setNoticeState(trx, id, state);
}

/** Queues all of its message. The last failure stays until that has gone out, so that it does not look mended meanwhile. */
export async function setQueuedAgain(trx: Database, id: number): Promise<void> {
  const message = trx('notices').where({ id }).select('message_id');
  await trx('notices')
    .where({ id })
    .orWhere((others) => void others.whereIn('message_id', message).whereIn('state', UNSENT))
    .update({ state: 'queued', next_try_at: new Date() });
}

/** `nextTryAt` is null if there will be no other try. */
export async function setFailure(
  trx: Database,
  id: number,
  { detail, settingsFault }: MailFailure,
  nextTryAt: Date | null,
): Promise<void> {
  await trx('notices')
    .where({ id })
    .update({
      state: nextTryAt ? 'queued' : 'failed',
      settings_fault: settingsFault && storableText(settingsFault),
      last_error: storableText(detail),
      next_try_at: nextTryAt,
    });
}

export async function setResponsible(
  trx: Database,
  notices: NoticeRow[],
  isResponsible: boolean,
): Promise<void> {
  await trx('notices')
    .whereIn(
      'id',
      notices.map(({ id }) => id),
    )
    .update({ is_responsible: isResponsible });
}

export async function cancelUnsent(trx: Database, notices: NoticeRow[]): Promise<void> {
  for (const { id, sent_at } of notices) if (!sent_at) await setNoticeState(trx, id, 'cancelled');
}

/** Before two cases merge: of their notices to one desk, those that have not gone out give way. */
export async function cancelRepeats(
  trx: Database,
  keptId: number,
  absorbedId: number,
): Promise<void> {
  const [kept, absorbed] = [await noticesOf(trx, keptId), await noticesOf(trx, absorbedId)];
  const toDesksOf = (notices: NoticeRow[], others: NoticeRow[]): NoticeRow[] =>
    notices.filter((notice) => others.some((other) => contactOf(other) === contactOf(notice)));
  await cancelUnsent(trx, toDesksOf(absorbed, kept));
  await cancelUnsent(
    trx,
    toDesksOf(
      kept,
      absorbed.filter(({ sent_at }) => sent_at),
    ),
  );
}

/** Whether the notice is not on its way: a person must send it, or mail to it is failing. */
export function needsPerson({ state, settings_fault, last_error }: NoticeRow): boolean {
  return UNSENT.includes(state) || (settings_fault ?? last_error) !== null;
}

/** The same in SQL. */
export const NEEDS_PERSON =
  "(state in ('manual', 'failed') or coalesce(settings_fault, last_error) is not null)";

/** `emlUrl` is null for a reader who may not see the notice's text. */
export function presentNotice(notice: NoticeRow, open: StoredCase, emlUrl: string | null): Notice {
  const isMoot = !isOpen(open) && !notice.sent_at;
  return {
    id: notice.id,
    role: notice.role,
    recipient: notice.recipient,
    email: notice.email,
    formUrl: notice.form_url,
    state: isMoot ? 'cancelled' : notice.state,
    isJoint: !isMoot && notice.state !== 'cancelled' && isJoint(notice),
    isReminder: notice.round > 0,
    sentAt: notice.sent_at?.toISOString() ?? null,
    error:
      !isMoot && (notice.last_error ?? notice.settings_fault)
        ? 'The last try to mail it failed.'
        : null,
    nextTryAt: isMoot ? null : (notice.next_try_at?.toISOString() ?? null),
    subject: emlUrl && notice.subject,
    text: emlUrl && notice.text,
    emlUrl,
  };
}

/** Such as "the host, Example Ltd". */
export function nameOf({ role, recipient, email, form_url }: NoticeRow): string {
  if (role === 'other') return recipient;
  return (email ?? form_url) ? `the ${role}, ${recipient}` : `the ${role}`;
}
