import type { Database } from '@phishdown/db';
import { Logger as QueueLogger, runMigrations } from 'graphile-worker';
import type { Logger } from './log';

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

export function queueLogger(log: Logger): QueueLogger {
  return new QueueLogger(() => (level: string, message) => {
    log[level === 'error' ? 'error' : level === 'warning' ? 'warn' : 'debug'](message);
  });
}
