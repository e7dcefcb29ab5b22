// The only module that writes `case_groups`. A group is the cases that were opened together, and share their notices.
import type { CaseGroupRow, Database } from '@phishdown/db';
import { addSeconds } from 'date-fns/addSeconds';

/** How long first notices wait for the slowest site. Scans take turns, so a larger group needs longer. */
const PATIENCE_SECONDS = { base: 300, perSite: 10 };

export async function insertGroup(trx: Database, sites: number): Promise<number> {
  const seconds = PATIENCE_SECONDS.base + sites * PATIENCE_SECONDS.perSite;
  const [row] = await trx('case_groups')
    .insert({ first_notices_by: addSeconds(new Date(), seconds) })
    .returning('id');
  return (row as CaseGroupRow).id;
}

export async function findGroup(db: Database, id: number): Promise<CaseGroupRow> {
  return (await db('case_groups').where({ id }).first()) as CaseGroupRow;
}

export async function endFirstWait(trx: Database, id: number): Promise<void> {
  await trx('case_groups').where({ id }).update({ first_notices_by: null });
}
