// The only module that writes `suspects`: pages that score high and are not convicted.
import { DISMISSAL_DAYS } from '@phishdown/contract';
import type { Database, Knex, SuspectRow, Table } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';
import type { ScanHolds } from '../../scans/record/retention';

export type Suspect = Pick<SuspectRow, 'target' | 'site' | 'score' | 'finding_ids'> & {
  scan_id: number;
};

const lapsedBefore = (): Date => subDays(new Date(), DISMISSAL_DAYS);

export function waitingSuspects(db: Database): Knex.QueryBuilder<Table<SuspectRow>, SuspectRow[]> {
  return db('suspects').whereNull('decided_at').where({ is_reviewed: false });
}

export function findSuspect(db: Database, id: number): Promise<SuspectRow | undefined> {
  return db('suspects').where({ id }).first();
}

/** Queues a page whose site the caller has locked, unless it waits already or was decided on the same findings. */
export async function addSuspect(trx: Database, suspect: Suspect): Promise<void> {
  const { target } = suspect;
  await trx('suspects').where({ target }).where('decided_at', '<', lapsedBefore()).delete();
  const known = await trx('suspects').where({ target }).forUpdate().first();
  if (!known) return void (await trx('suspects').insert(suspect));

  const finding_ids = [...new Set([...known.finding_ids, ...suspect.finding_ids])];
  const row = trx('suspects').where({ id: known.id });
  if (known.decided_at === null) {
    // A kit may hide from a later scan, so the operator is shown the strongest one.
    if (suspect.score >= known.score || suspect.scan_id === known.scan_id)
      await row.update({ ...suspect, finding_ids });
  } else if (finding_ids.length > known.finding_ids.length)
    await row.update({ ...suspect, finding_ids, queued_at: new Date(), decided_at: null });
}

/** Queues a page whose verdict has lapsed, whatever it scores and whatever was decided before. */
export async function returnSuspect(trx: Database, suspect: Suspect, why: string): Promise<void> {
  await trx('suspects')
    .insert({ ...suspect, returned_because: why, queued_at: new Date(), decided_at: null })
    .onConflict('target')
    .merge();
}

/** Keeps a site's pages out of the queue while a verdict covers them, and lets the others back in. */
export async function markReviewed(
  trx: Database,
  site: string,
  hasVerdict: (target: string) => boolean,
): Promise<void> {
  for (const { id, target } of await trx('suspects').where({ site }))
    await trx('suspects')
      .where({ id })
      .update({ is_reviewed: hasVerdict(target) });
}

/** False if it was not waiting. */
export async function markDecided(trx: Database, id: number): Promise<boolean> {
  const changes = { scan_id: null, decided_at: new Date(), returned_because: null };
  return (await waitingSuspects(trx).where({ id }).update(changes)) > 0;
}

/** Takes a waiting page out with no decision, so that any later scan can queue it again. */
export async function withdrawSuspect(
  db: Database,
  which: { target: string } | { scan_id: number },
): Promise<void> {
  await waitingSuspects(db).where(which).whereNull('returned_because').delete();
}

export async function forgetLapsedDecisions(db: Database): Promise<void> {
  await db('suspects').where('decided_at', '<', lapsedBefore()).delete();
}

export function suspectHolds(db: Database): ScanHolds {
  return {
    asEvidence: [db('suspects').whereNull('decided_at').select('scan_id')],
    byReference: [],
  };
}
