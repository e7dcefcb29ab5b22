// Compares the notices that a case has with those that it should have, and writes what is missing.
import type { Database, NoticeRow } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import {
  findCase,
  isSending,
  lastEventAt,
  lockCase,
  record,
  updateCase,
  type StoredCase,
} from '../case/store';
import { lookUpParties } from '../contacts/look-up';
import { contactOf } from '../contacts/party';
import { chooseRecipients, type Recipient } from '../contacts/recipients';
import type { TakedownServices } from '../services';
import { chargeOf, type Charge } from './charge';
import { nextRoundOf, occasionFor, unhelpfulContacts } from './follow-up';
import { LOOK_UP_TRIES } from './queue';
import { cancelUnsent, noticesOf, setContent, setResponsible } from './store';
import { wordFollowUp, wordNotice } from './wording';
import { contentOf, revive, writeNotice, type Author } from './write';

/** A locked case, and what its notices are written with. */
interface Writing {
  trx: Database;
  open: StoredCase;
  author: Author;
  charge: Charge;
}

export function prepareTask(services: TakedownServices): Task<'prepare_notices'> {
  const { db, sender, mailer, schedule } = services;
  const author = { sender, canSendMail: mailer !== null };
  return async ({ caseId }, { job }) => {
    const before = await findCase(db, caseId);
    if (!before || !isSending(before)) return;
    const parties = await lookUpParties(services, before);
    const mayFindMore = !parties.isComplete && job.attempts < LOOK_UP_TRIES;

    await db.transaction(async (trx) => {
      const open = (await lockCase(trx, caseId)) as StoredCase;
      // Whatever changed these has queued this job again.
      const isOutdated =
        open.ip !== before.ip || open.evidence.isWholeHost !== before.evidence.isWholeHost;
      if (!isSending(open) || isOutdated) return;
      const writing = { trx, open, author, charge: await chargeOf(trx, open) };
      const recipients = async (): Promise<Recipient[]> =>
        chooseRecipients(
          open.host,
          open.evidence.isWholeHost,
          parties,
          unhelpfulContacts(await noticesOf(trx, open.id)),
        );

      if (open.are_contacts_stale && parties.isComplete)
        await relieveFormerDesks(writing, await recipients());
      await writeFollowUps(writing, await recipients(), schedule.reminderSeconds);
      // A follow-up may have brought in the network above its host.
      await writeFirstNotices(
        writing,
        (await recipients()).filter((found) => contactOf(found) !== '' || !mayFindMore),
      );
    });
    if (mayFindMore)
      throw new Error('A look-up of abuse contacts failed, and will be tried again.');
  };
}

/** The case's notices by the contact that they go to, oldest first. */
async function desksOf({ trx, open }: Writing): Promise<Map<string, NoticeRow[]>> {
  const desks = new Map<string, NoticeRow[]>();
  for (const notice of await noticesOf(trx, open.id))
    desks.set(contactOf(notice), [...(desks.get(contactOf(notice)) ?? []), notice]);
  return desks;
}

/** A desk that the operator added stays, whatever the look-ups say. */
function isStillResponsible(notices: NoticeRow[], recipients: Recipient[]): boolean {
  return notices.some(
    (notice) => notice.is_added || recipients.map(contactOf).includes(contactOf(notice)),
  );
}

/** A desk that the site has left gets no more notices. */
async function relieveFormerDesks(writing: Writing, recipients: Recipient[]): Promise<void> {
  const { trx, open } = writing;
  let hasMoved = false;
  for (const [contact, notices] of await desksOf(writing)) {
    const isResponsible = isStillResponsible(notices, recipients);
    hasMoved ||=
      !isResponsible && contact !== '' && notices.some(({ is_responsible }) => is_responsible);
    await setResponsible(trx, notices, isResponsible);
    if (!isResponsible) await cancelUnsent(trx, notices);
  }
  await updateCase(trx, open, { are_contacts_stale: false });
  if (hasMoved)
    await record(
      trx,
      open.id,
      'moved',
      'The site has moved to another provider, so its contacts were looked up again.',
    );
}

async function writeFollowUps(
  writing: Writing,
  recipients: Recipient[],
  reminderSeconds: number,
): Promise<void> {
  const { trx, open, author, charge } = writing;
  const situation = {
    open,
    reminderSeconds,
    cameBackAt: await lastEventAt(trx, open.id, ['came_back']),
    movedAt: await lastEventAt(trx, open.id, ['moved']),
  };
  for (const [contact, notices] of await desksOf(writing)) {
    const first = notices.find(({ sent_at }) => sent_at);
    if (!first?.sent_at || !first.is_responsible) continue;
    // A look-up has failed since the site moved, so this desk may have nothing to do with it now.
    if (open.are_contacts_stale && !isStillResponsible(notices, recipients)) continue;
    const role = recipients.find((found) => contactOf(found) === contact)?.role ?? first.role;
    const isAskedMore = role === 'registrar' && !notices.some((notice) => notice.role === role);
    const occasion = occasionFor(notices, isAskedMore, situation);
    if (!occasion) continue;

    const keepsWords = first.is_edited && occasion === 'still_up';
    await cancelUnsent(trx, notices);
    await writeNotice(
      trx,
      author,
      charge,
      { ...first, role },
      {
        ...wordFollowUp(
          keepsWords ? first : wordNotice(charge, role, author.sender),
          occasion,
          first.sent_at,
        ),
        ...(keepsWords && { is_edited: true, source_urls: first.source_urls }),
        round: nextRoundOf(notices),
        goesAlone: occasion !== 'still_up',
      },
    );
  }
}

/** Each desk gets one. Until it has gone out, it keeps up with the case, unless the operator worded it. */
async function writeFirstNotices(writing: Writing, recipients: Recipient[]): Promise<void> {
  const { trx, open, author, charge } = writing;
  const desks = await desksOf(writing);
  const added = [...desks.values()].flat().filter(({ is_added }) => is_added);
  const wanted = [
    ...recipients.filter((found) => !open.dropped_contacts.includes(contactOf(found))),
    ...added,
  ];
  // A notice to nobody only tells the operator that no contact is known.
  const isReached =
    wanted.some(contactOf) ||
    [...desks].some(([contact, [first]]) => contact && first?.is_responsible);
  if (isReached)
    await cancelUnsent(
      trx,
      (desks.get('') ?? []).filter(({ is_added }) => !is_added),
    );

  for (const [contact, recipient] of new Map(wanted.map((each) => [contactOf(each), each]))) {
    const notices = desks.get(contact) ?? [];
    if ((contact === '' && isReached) || notices.some(({ sent_at }) => sent_at)) continue;
    const earlier =
      notices.find(({ state }) => state !== 'cancelled') ??
      notices.find(({ case_id }) => case_id === open.id);
    if (!earlier) {
      await writeNotice(trx, author, charge, recipient);
      continue;
    }
    if (!earlier.is_edited)
      await setContent(
        trx,
        earlier.id,
        contentOf(charge, recipient.role, earlier.uuid, author.sender),
      );
    if (earlier.state === 'cancelled') await revive(trx, author, earlier);
  }
}
