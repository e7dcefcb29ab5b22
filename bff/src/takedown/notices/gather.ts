// Holds back the notices of a group's cases until no more are to be expected, and makes one message for each desk.
import type { Database, NoticeRow } from '@phishdown/db';
import { min } from 'date-fns/min';
import type { Task } from 'graphile-worker';
import { endFirstWait, findGroup } from '../case/groups';
import {
  casesInGroup,
  isOpen,
  isSending,
  lockSites,
  updateCase,
  type StoredCase,
} from '../case/store';
import type { Schedule, TakedownServices } from '../services';
import { mayBeJoined, partsOf } from './message';
import { areNoticesBeingPrepared, queueGathering } from './queue';
import { endGathering, findNotice, noticesOfGroup, setNoticeState } from './store';
import { dispatch, newMessageId, type Author } from './write';

/** Enough for a look-up of contacts to use all its tries, or for a check to end. */
const SLACK_MS = 120_000;
const LOOK_AGAIN_MS = { soon: 1000, latest: 60_000 };

export function gatherTask({
  db,
  sender,
  mailer,
  schedule,
}: TakedownServices): Task<'gather_notices'> {
  const author = { sender, canSendMail: mailer !== null };
  return async ({ groupId }) => {
    const delayMs = await timeToWait(db, groupId, schedule);
    await (delayMs === null
      ? db.transaction((trx) => release(trx, author, groupId))
      : queueGathering(db, groupId, delayMs));
  };
}

/** How soon to look again. Null if nothing more is expected, or it has been waited for long enough. */
async function timeToWait(
  db: Database,
  groupId: number,
  schedule: Schedule,
): Promise<number | null> {
  const { first_notices_by } = await findGroup(db, groupId);
  // Read in the order in which a case moves on, so that none slips between two of the questions.
  const cases = (await casesInGroup(db, groupId)).filter(isOpen);
  const isBusy =
    cases.some(({ is_verifying }) => is_verifying) ||
    (await areNoticesBeingPrepared(
      db,
      cases.map(({ id }) => id),
    ));
  if (first_notices_by) return isBusy && new Date() < first_notices_by ? LOOK_AGAIN_MS.soon : null;

  const notices = await noticesOfGroup(db, groupId);
  const gathering = notices.filter(({ is_gathering }) => is_gathering);
  if (gathering.length === 0) return null;
  const waitedMs = Date.now() - min(gathering.map(({ created_at }) => created_at)).getTime();
  if (isBusy && waitedMs < SLACK_MS) return LOOK_AGAIN_MS.soon;
  const longestMs = Math.max(...schedule.checkSeconds) * 1000 + SLACK_MS;
  if (waitedMs >= longestMs || !isReminderAwaited(cases, notices)) return null;
  return Math.min(LOOK_AGAIN_MS.soon + waitedMs / 4, LOOK_AGAIN_MS.latest);
}

/** Sites that a desk was told of together are due a reminder together, each once its own check has found it up. */
function isReminderAwaited(cases: StoredCase[], notices: NoticeRow[]): boolean {
  const threadOf = ({ case_id, email }: NoticeRow): string => `${case_id} ${email}`;
  const lastSent = new Map(
    notices.filter(({ sent_at }) => sent_at).map((sent) => [threadOf(sent), sent]),
  );
  const reminded = new Set(
    notices
      .filter(({ is_gathering }) => is_gathering)
      .map((held) => lastSent.get(threadOf(held))?.message_id),
  );
  const presumedUp = new Set(
    cases
      .filter(
        (open) =>
          isSending(open) && open.is_watched && open.down_streak + open.unclear_streak === 0,
      )
      .map(({ id }) => id),
  );
  return [...new Map(notices.map((notice) => [threadOf(notice), notice])).values()].some(
    (last) =>
      last.sent_at &&
      last.is_responsible &&
      reminded.has(last.message_id) &&
      presumedUp.has(last.case_id),
  );
}

async function release(trx: Database, author: Author, groupId: number): Promise<void> {
  await lockSites(
    trx,
    (await casesInGroup(trx, groupId)).map(({ host }) => host),
  );
  const gathering = (await noticesOfGroup(trx, groupId)).filter(({ is_gathering }) => is_gathering);
  const messages = new Map<string, NoticeRow[]>();
  const parts = await partsOf(trx, gathering);
  for (const part of parts) {
    const { notice } = part;
    const desk = `${notice.email} ${notice.round > 0}`;
    // It is written again if the case goes on.
    if (!mayBeJoined(part)) await setNoticeState(trx, notice.id, 'cancelled');
    else messages.set(desk, [...(messages.get(desk) ?? []), notice]);
  }
  for (const notices of messages.values()) {
    await endGathering(trx, notices, notices.length > 1 ? newMessageId(author.sender) : undefined);
    for (const { id } of notices)
      await dispatch(trx, author, (await findNotice(trx, id)) as NoticeRow);
  }

  if (!(await findGroup(trx, groupId)).first_notices_by) return;
  await endFirstWait(trx, groupId);
  const named = new Set(parts.filter(mayBeJoined).map(({ open }) => open.id));
  for (const open of await casesInGroup(trx, groupId))
    if (!named.has(open.id)) await updateCase(trx, open, { group_id: null });
}
