// The only module that writes `lookalikes`.
import { LOOKALIKE_KINDS, type LookalikeSource } from '@phishdown/contract';
import type { Database, LookalikeRow, RowChanges } from '@phishdown/db';
import type { ScanHolds } from '../../scans/record/retention';
import { NEW_LOOKALIKES } from './events';
import type { Hit } from './names/matcher';
import { queueChecks } from './queues';

const INSERTED_AT_ONCE = 1000;
/** A name that was only just registered, or has just got a certificate, is more likely to be in use. */
const FRESH_NAME_BONUS = 5;

/** Stores the hits that are not known yet, to be checked at once, and gives their number. */
export async function addLookalikes(
  db: Database,
  hits: Hit[],
  source: LookalikeSource,
): Promise<number> {
  if (hits.length === 0) return 0;
  return db.transaction(async (trx) => {
    // A brand may have been deleted since its names were matched.
    const brandIds = new Set(await trx('own_brands').forKeyShare().pluck('id'));
    const rows = hits
      .filter(({ brandId }) => brandIds.has(brandId))
      .map(({ brandId, domain, kind }) => ({
        brand_id: brandId,
        domain,
        kind,
        source,
        rank: (source === 'sweep' ? 0 : FRESH_NAME_BONUS) - LOOKALIKE_KINDS.indexOf(kind),
      }));
    let added = 0;
    for (let at = 0; at < rows.length; at += INSERTED_AT_ONCE) {
      const inserted = await trx('lookalikes')
        .insert(rows.slice(at, at + INSERTED_AT_ONCE))
        .onConflict(['brand_id', 'domain'])
        .ignore()
        .returning('id');
      added += inserted.length;
      if (inserted.length > 0)
        await NEW_LOOKALIKES.emit(trx, { lookalikeIds: inserted.map(({ id }) => id) });
    }
    if (added > 0) await queueChecks(trx);
    return added;
  });
}

export async function updateLookalike(
  db: Database,
  id: number,
  changes: RowChanges<LookalikeRow>,
): Promise<void> {
  await db('lookalikes').where({ id }).update(changes);
}

export async function checkAllAgain(db: Database, brandId: number): Promise<void> {
  await db('lookalikes').where({ brand_id: brandId }).update({ check_at: db.fn.now() });
  await queueChecks(db);
}

/** Most new names never come to anything. A sweep or a certificate finds one again if it does. */
export async function forgetUnusedNames(db: Database): Promise<void> {
  await db('lookalikes')
    .where({ mark: null, scan_id: null, pending_scan_id: null, needs_scan: false })
    .whereRaw("found_at < now() - interval '30 days'")
    .whereRaw(`records->'addresses' = '[]' and records->'mailServers' = '[]'`)
    .whereRaw(`records->'nameServers' = '[]'`)
    .delete();
}

export function lookalikeHolds(db: Database): ScanHolds {
  return { asEvidence: [db('lookalikes').select('scan_id')], byReference: [] };
}
