import { EventEmitter } from 'node:events';
import type { Database } from '@phishdown/db';
import {
  Logger as QueueLogger,
  parseCrontab,
  run,
  runMigrations,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import type { Logger } from './log';

const HEARTBEAT_MS = 3000;
const DEAD_AFTER = '12 seconds';

export interface JobOptions {
  maxAttempts: number;
  delayMs?: number;
  /** Replaces the waiting job of the same key. */
  key?: string;
  /** Jobs of one queue run one at a time, across all workers. */
  queue?: string;
  /** Lets every other job go first. */
  canWait?: boolean;
}

/** Pass the transaction that creates the job's row, so that both exist or neither does. */
export async function enqueue(
  db: Database,
  task: string,
  payload: object,
  { maxAttempts, delayMs = 0, key, queue, canWait = false }: JobOptions,
): Promise<void> {
  await db.raw(
    `select graphile_worker.add_job(?, ?::json, max_attempts => ?, job_key => ?, queue_name => ?,
       priority => ?, run_at => now() + ? * interval '1 millisecond')`,
    [
      task,
      JSON.stringify(payload),
      maxAttempts,
      key ?? null,
      queue ?? null,
      Number(canWait),
      delayMs,
    ],
  );
}

export function migrateQueue(connectionString: string, log: Logger): Promise<void> {
  return runMigrations({ connectionString, logger: queueLogger(log) });
}

export interface JobRunnerOptions {
  db: Database;
  connectionString: string;
  tasks: TaskList;
  crontab?: string;
  concurrency: number;
  log: Logger;
}

/** Works off `tasks` until the returned function is called. */
export async function runJobs({
  db,
  connectionString,
  tasks,
  crontab = '',
  concurrency,
  log,
}: JobRunnerOptions): Promise<() => Promise<void>> {
  const events = new EventEmitter() as WorkerEvents;
  let heartbeat: NodeJS.Timeout | undefined;
  events.on('pool:create', ({ workerPool }) => {
    const beat = (): void => {
      keepAlive(db, workerPool.id).catch((err: unknown) => log.warn({ err }, 'Heartbeat failed'));
    };
    beat();
    heartbeat = setInterval(beat, HEARTBEAT_MS);
  });
  const runner = await run({
    connectionString,
    taskList: tasks,
    concurrency,
    maxPoolSize: concurrency + 2,
    events,
    parsedCronItems: parseCrontab(crontab),
    noHandleSignals: true,
    gracefulShutdownAbortTimeout: 2000,
    logger: queueLogger(log),
  });
  return async () => {
    await runner.stop();
    clearInterval(heartbeat);
  };
}

/** The queue would keep a killed worker's jobs locked for four hours; the living free them. */
async function keepAlive(db: Database, poolId: string): Promise<void> {
  await db('worker_heartbeats')
    .insert({ pool_id: poolId, seen_at: db.fn.now() })
    .onConflict('pool_id')
    .merge();
  await db.raw(
    `with dead as (delete from worker_heartbeats where seen_at < now() - ?::interval returning pool_id)
     select graphile_worker.force_unlock_workers(array_agg(pool_id)) from dead having count(*) > 0`,
    [DEAD_AFTER],
  );
}

function queueLogger(log: Logger): QueueLogger {
  return new QueueLogger(() => (level: string, message) => {
    log[level === 'error' ? 'error' : level === 'warning' ? 'warn' : 'debug'](message);
  });
}
