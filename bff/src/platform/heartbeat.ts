// The only module that writes `worker_heartbeats`.
import { countOf, type Database } from '@phishdown/db';

export const HEARTBEAT_MS = 3000;
const DEAD_AFTER = '12 seconds';

export function countLiveRunners(db: Database): Promise<number> {
  return countOf(db('worker_heartbeats').whereRaw('seen_at > now() - ?::interval', [DEAD_AFTER]));
}

export function jobsLockedBy(db: Database, poolId: string): Promise<string[]> {
  return db<{ id: string }>('graphile_worker.jobs').where('locked_by', poolId).pluck('id');
}

/**
 * The queue would keep a killed worker's jobs locked for four hours; the living free them. Just after
 * Postgres has started, nobody has had time to show that it lives.
 */
export async function keepAlive(db: Database, poolId: string): Promise<void> {
  await db('worker_heartbeats')
    .insert({ pool_id: poolId, seen_at: db.fn.now() })
    .onConflict('pool_id')
    .merge();
  await db.raw(
    `with gone as (delete from worker_heartbeats where seen_at < now() - interval '1 hour')
     select graphile_worker.force_unlock_workers(array_agg(distinct locked_by))
     from graphile_worker.jobs
     where greatest(locked_at, pg_postmaster_start_time()) < now() - :after::interval and locked_at is not null
       and not exists (select from worker_heartbeats where pool_id = locked_by and seen_at > now() - :after::interval)
     having count(*) > 0`,
    { after: DEAD_AFTER },
  );
}
