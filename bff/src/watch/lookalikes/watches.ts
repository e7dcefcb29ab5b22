// The only module that writes `brand_watches`: each brand's sweep, and who hears of its copies.
import { randomUUID } from 'node:crypto';
import {
  storableJson,
  type BrandWatchRow,
  type Database,
  type RowChanges,
  type SweepCursor,
} from '@phishdown/db';
import { queueSweep } from './queues';

export function findWatch(db: Database, brandId: number): Promise<BrandWatchRow | undefined> {
  return db('brand_watches').where({ brand_id: brandId }).first();
}

export async function saveWatch(
  db: Database,
  brandId: number,
  changes: RowChanges<BrandWatchRow>,
): Promise<void> {
  await db('brand_watches')
    .insert({ ...changes, brand_id: brandId })
    .onConflict('brand_id')
    .merge();
}

/** A sweep that is under way begins again. */
export async function startSweep(trx: Database, brandId: number): Promise<void> {
  const cursor = { id: randomUUID(), domainAt: 0, nameAt: 0, unanswered: 0, progress: 0 };
  await saveWatch(trx, brandId, { sweep: storableJson(cursor) });
  await queueSweep(trx, brandId);
}

/** Changes nothing if another sweep has taken this one's place. */
export async function updateSweep(
  db: Database,
  { id }: SweepCursor,
  changes: RowChanges<BrandWatchRow>,
): Promise<void> {
  await db('brand_watches').whereRaw("sweep->>'id' = ?", [id]).update(changes);
}
