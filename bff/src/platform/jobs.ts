import type { Database } from '@phishdown/db';
import { Logger as QueueLogger, runMigrations, type Task } from 'graphile-worker';
import { DEADLY_JOBS, forgetPastCrashes } from './heartbeat';
import type { Logger } from './log';
import { endQueuePool, openQueuePool } from './queue-pool';

/** Each feature declares its tasks' payloads in `GraphileWorker.Tasks`. */
export type TaskName = keyof GraphileWorker.Tasks;
export type PayloadOf<Name extends TaskName> = GraphileWorker.Tasks[Name];
/** The handlers of these tasks. */
export type TaskHandlers<Names extends TaskName> = { [Name in Names]: Task<Name> };

export interface JobOptions {
  maxAttempts: number;
  delayMs?: number;
  /** Replaces the waiting job of the same key. */
  key?: string;
  /** Jobs of one queue run one at a time, across all workers. */
  queue?: string;
}

/** Pass the transaction that creates the job's row, so that both exist or neither does. */
export async function enqueue<Name extends TaskName>(
  db: Database,
  task: Name,
  payload: PayloadOf<Name>,
  { maxAttempts, delayMs = 0, key, queue }: JobOptions,
): Promise<void> {
  await db.raw(
    `select graphile_worker.add_job(?, ?::json, max_attempts => ?, job_key => ?, queue_name => ?,
       run_at => now() + ? * interval '1 millisecond')`,
    [task, JSON.stringify(payload), maxAttempts, key ?? null, queue ?? null, delayMs],
  );
}

/** Whether a job with one of these keys waits or runs. */
export async function isAnyQueued(db: Database, keys: string[]): Promise<boolean> {
  const { rows } = await db.raw<{ rows: unknown[] }>(
    `select from graphile_worker.jobs
     where key = any(?) and (attempts < max_attempts or locked_at is not null) limit 1`,
    [keys],
  );
  return rows.length > 0;
}

/** A job's place among those of its task. The lowest tier goes first, and within it the lowest turn. */
export interface JobPlace {
  tier: number;
  turn: number;
  /** Settles the order within a turn. */
  serial: number;
}

/**
 * Queues jobs that are due at once, in an order of our choosing. The queue orders by priority and then by the time
 * at which a job is due, so a turn is written as that many seconds into 1970.
 */
export async function enqueueInOrder<Name extends TaskName>(
  db: Database,
  task: Name,
  jobs: (JobPlace & { payload: PayloadOf<Name> })[],
  maxAttempts: number,
): Promise<void> {
  await db.raw(
    `select count(graphile_worker.add_job(?, payload, max_attempts => ?, priority => tier,
       run_at => to_timestamp(turn) + serial % 1000000 * interval '1 microsecond'))
     from json_to_recordset(?::json) as job (payload json, tier int, turn int, serial int)`,
    [task, maxAttempts, JSON.stringify(jobs)],
  );
}

/** A job that is tried again is due at a real time, which comes after every turn. This puts such jobs first. */
export async function advanceRetries(db: Database, task: TaskName): Promise<void> {
  await db.raw(
    `select graphile_worker.reschedule_jobs(array_agg(id), run_at => to_timestamp(0))
     from graphile_worker.jobs
     where task_identifier = ? and locked_at is null and run_at between '2020-01-01' and now()`,
    [task],
  );
}

/**
 * Gives one more try to each job that has used up its own, if it is of these tasks or last failed with one of these
 * messages. A job that kills its workers gets none.
 */
export async function reviveJobs(
  db: Database,
  tasks: TaskName[],
  outages: string[] = [],
): Promise<void> {
  await db.raw(
    `select graphile_worker.reschedule_jobs(array_agg(id), run_at => now(), attempts => max_attempts - 1)
     from graphile_worker.jobs
     where attempts >= max_attempts and locked_at is null and (task_identifier = any(?) or last_error = any(?))
       and id not in (${DEADLY_JOBS})
     group by max_attempts`,
    [tasks, outages],
  );
}

/** Jobs that have used up their tries stay in the queue, payload and all. */
export async function forgetSpentJobs(db: Database): Promise<void> {
  await db.raw(
    `select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
     where attempts >= max_attempts and locked_at is null and updated_at < now() - interval '7 days'`,
  );
  await forgetPastCrashes(db);
}

export async function migrateQueue(connectionString: string, log: Logger): Promise<void> {
  const pgPool = openQueuePool(connectionString, 1, log);
  try {
    await runMigrations({ pgPool, logger: queueLogger(log) });
  } finally {
    await endQueuePool(pgPool);
  }
}

export function queueLogger(log: Logger): QueueLogger {
  return new QueueLogger(() => (level: string, message, facts = {}) => {
    // It advises a connection for each job at once, though our jobs use none of its connections. No option turns that off.
    const isPoolAdvice = 'max' in facts && 'concurrency' in facts;
    const isWarning = level === 'warning' && !isPoolAdvice;
    log[level === 'error' ? 'error' : isWarning ? 'warn' : 'debug'](message);
  });
}

/** When the queue runs a job again that has just failed for this many times. */
export function nextTryAfter(attempts: number): Date {
  return new Date(Date.now() + Math.exp(Math.min(attempts, 10)) * 1000);
}
