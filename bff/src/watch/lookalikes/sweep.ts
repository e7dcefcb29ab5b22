// A sweep is a chain of short jobs with its cursor in the database, so it holds nothing up and survives a restart.
import { storableJson, type Database, type SweepCursor } from '@phishdown/db';
import { isOnDomains } from '../../urls/host';
import { findRegistered } from './dns/find-registered';
import { permutationsOf } from './names/permute';
import { queueSweep } from './queues';
import type { WatchServices } from './services';
import { addLookalikes, checkAllAgain } from './store';
import { findWatch, startSweep, updateSweep } from './watches';

const SLICE_SECONDS = 2;
const LARGEST_SLICE = 500;
/** This many names in a row with no answer are an outage, and no fault of the names. */
const OUTAGE_NAMES = 100;

export const NO_DNS =
  'PhishDown runs offline and DNS_SERVERS is not set, so no name can be looked up.';

/** Starts each sweep that is due, and queues again any whose job was lost. */
export async function startDueSweeps(db: Database): Promise<void> {
  const due = await db('own_brands')
    .leftJoin('brand_watches', 'brand_id', 'id')
    .whereRaw("sweep is not null or swept_at is null or swept_at < now() - interval '1 day'")
    .select<{ id: number; sweep: SweepCursor | null }[]>('id', 'sweep');
  for (const { id, sweep } of due)
    await db.transaction((trx) => (sweep ? queueSweep(trx, id) : startSweep(trx, id)));
}

export async function sweepSlice(
  { db, lookups }: WatchServices,
  brandId: number,
  signal: AbortSignal,
): Promise<void> {
  const cursor = (await findWatch(db, brandId))?.sweep;
  const brands = await db('own_brands').select('id', 'domains');
  const domains = brands.find(({ id }) => id === brandId)?.domains;
  if (!cursor || !domains) return;
  if (!lookups) return updateSweep(db, cursor, { sweep: null, sweep_problem: NO_DNS });

  const own = new Set(brands.flatMap((brand) => brand.domains));
  const names = permutationsOf(domains[cursor.domainAt] ?? '');
  const end = cursor.nameAt + Math.min(LARGEST_SLICE, lookups.perSecond * SLICE_SECONDS);
  const slice = names.slice(cursor.nameAt, end).filter(({ domain }) => !isOnDomains(domain, own));
  const { registered, unanswered } = await findRegistered(lookups, slice, signal);
  if (unanswered === slice.length && unanswered >= OUTAGE_NAMES) {
    const sweep_problem = 'DNS did not answer, so the sweep was cut short.';
    return updateSweep(db, cursor, { sweep: null, swept_at: null, sweep_problem });
  }

  const [domainAt, nameAt] = end < names.length ? [cursor.domainAt, end] : [cursor.domainAt + 1, 0];
  const next: SweepCursor = {
    id: cursor.id,
    domainAt,
    nameAt,
    unanswered: cursor.unanswered + unanswered,
    progress: (domainAt + (nameAt && nameAt / names.length)) / domains.length,
  };
  const hits = registered.map((name) => ({ ...name, brandId }));
  await db.transaction(async (trx) => {
    await addLookalikes(trx, hits, 'sweep');
    if (domainAt >= domains.length) return finish(trx, brandId, next);
    await updateSweep(trx, cursor, { sweep: storableJson(next) });
    await queueSweep(trx, brandId);
  });
}

async function finish(trx: Database, brandId: number, cursor: SweepCursor): Promise<void> {
  const sweep_problem =
    cursor.unanswered > 0 ? `DNS did not answer for ${cursor.unanswered} of the names.` : null;
  await updateSweep(trx, cursor, { sweep: null, swept_at: new Date(), sweep_problem });
  await checkAllAgain(trx, brandId);
}
