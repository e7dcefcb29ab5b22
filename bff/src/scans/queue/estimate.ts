import type { QueuePlace } from '@phishdown/contract';
import { countOf, type Database, type Knex, type ScanQueueRow } from '@phishdown/db';

const RECENT_SCANS = 25;

/** The median time that the last day's latest scans took, once they had a browser. */
export async function typicalSeconds(db: Database): Promise<number | null> {
  const { median } = await durationsOf(db, recentScans(db).whereNull('purpose'));
  return median === null ? null : Math.max(0.1, Math.round(median * 10) / 10);
}

/** Undefined once the scan has started. */
export async function placeOf(db: Database, scanId: number): Promise<QueuePlace | undefined> {
  const row = await db('scan_queue').where({ scan_id: scanId, is_started: false }).first();
  if (!row) return undefined;
  const place = await countUpTo(db, row);
  const { seconds, browsers } = await paceOf(db);
  // While nothing runs, the first in line starts at once.
  const wait = browsers === 0 ? place - 1 : place / browsers;
  return { place, seconds: seconds === null ? null : Math.ceil(wait * seconds) };
}

/** The likely time until the last scan of a lane has ended. */
export async function secondsLeftFor(db: Database, lane: string): Promise<number | null> {
  const last = await db('scan_queue').where({ lane }).orderBy('turn', 'desc').first();
  const { seconds, browsers } = await paceOf(db);
  if (!last || seconds === null || browsers === 0) return null;
  return Math.ceil(((await countUpTo(db, last)) / browsers + 1) * seconds);
}

function countUpTo(db: Database, { tier, turn, scan_id }: ScanQueueRow): Promise<number> {
  return countOf(
    db('scan_queue')
      .where({ is_started: false })
      .whereRaw('(tier, turn, scan_id) <= (?, ?, ?)', [tier, turn, scan_id]),
  );
}

/** While scans wait, every browser of every worker is busy, so the scans under way tell how many there are. */
async function paceOf(db: Database): Promise<{ seconds: number | null; browsers: number }> {
  const { mean } = await durationsOf(db, recentScans(db));
  return { seconds: mean, browsers: await countOf(db('scan_queue').where({ is_started: true })) };
}

function recentScans(db: Database): Knex.QueryBuilder {
  return db('scans')
    .select(
      db.raw(
        'extract(epoch from completed_at - coalesce(started_at, created_at))::float as seconds',
      ),
    )
    .whereRaw("status = 'completed' and not is_purged and completed_at > now() - interval '1 day'")
    .orderBy('completed_at', 'desc')
    .limit(RECENT_SCANS);
}

function durationsOf(
  db: Database,
  scans: Knex.QueryBuilder,
): Promise<Record<'median' | 'mean', number | null>> {
  return db
    .from(scans.as('recent'))
    .first(
      db.raw(
        'percentile_cont(0.5) within group (order by seconds) as median, avg(seconds) as mean',
      ),
    );
}
