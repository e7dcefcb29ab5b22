import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@phishdown/db';

const SAMPLE_MS = 20;

/** An advisory lock has no name in Postgres, so a wait is known by the statement that holds it up. */
const WAITS = `
  select wait_event || ', behind: ' || coalesce((
    select left(regexp_replace(holder.query, '\\s+', ' ', 'g'), 70) from pg_stat_activity holder
    where holder.pid = (pg_blocking_pids(waiter.pid))[1]), 'one that has just ended') as cause
  from pg_stat_activity waiter where wait_event_type = 'Lock' and datname = current_database()`;

export interface LockWaits {
  samples: number;
  /** The most sessions that one sample found waiting. */
  mostAtOnce: number;
  /** The estimated time that all sessions together waited, by cause. */
  seconds: Map<string, number>;
}

/** Samples `pg_stat_activity` until `work` ends. */
export async function lockWaitsDuring(db: Database, work: Promise<unknown>): Promise<LockWaits> {
  const waits: LockWaits = { samples: 0, mostAtOnce: 0, seconds: new Map() };
  let isOver = false;
  async function sample(): Promise<void> {
    for (let last = performance.now(); !isOver; await sleep(SAMPLE_MS)) {
      const { rows } = await db.raw<{ rows: { cause: string }[] }>(WAITS);
      const seconds = (performance.now() - last) / 1000;
      last += seconds * 1000;
      waits.samples += 1;
      waits.mostAtOnce = Math.max(waits.mostAtOnce, rows.length);
      for (const { cause } of rows)
        waits.seconds.set(cause, (waits.seconds.get(cause) ?? 0) + seconds);
    }
  }
  await Promise.all([sample(), work.finally(() => (isOver = true))]);
  return waits;
}

/** A session reports its counts late, and at the latest when it ends. */
export async function countDeadlocks(db: Database): Promise<number> {
  const { rows } = await db.raw<{ rows: [{ deadlocks: string }] }>(
    'select deadlocks from pg_stat_database where datname = current_database()',
  );
  return Number(rows[0].deadlocks);
}
