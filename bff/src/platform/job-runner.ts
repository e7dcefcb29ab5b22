// The only module that writes `worker_heartbeats`.
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { countOf, isOutage, type Database } from '@phishdown/db';
import { parseCrontab, run, type Task, type TaskList, type WorkerEvents } from 'graphile-worker';
import { Histogram } from 'prom-client';
import { queueLogger } from './jobs';
import type { Logger } from './log';

const HEARTBEAT_MS = 3000;
const DEAD_AFTER = '12 seconds';
const RESTART_MS = 1000;

const DURATIONS = new Histogram({
  name: 'phishdown_job_seconds',
  help: 'Time that jobs took',
  labelNames: ['task', 'outcome'],
  buckets: [0.1, 0.5, 1, 2, 5, 10, 30, 120],
});

export interface JobRunnerOptions {
  db: Database;
  connectionString: string;
  tasks: TaskList;
  crontab?: string;
  concurrency: number;
  log: Logger;
}

interface Shift {
  /** Resolves when it has stopped, for whatever reason. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Works off `tasks` until the returned function is called. The queue's runner stops when Postgres does, so it is started again. */
export async function runJobs(options: JobRunnerOptions): Promise<() => Promise<void>> {
  let shift = await startShift(options);
  let isWanted = true;
  const supervising = (async () => {
    for (await shift.ended; isWanted; await shift.ended) {
      await sleep(RESTART_MS);
      shift = await startShift(options).catch(() => shift);
      if (!isWanted) await shift.stop();
    }
  })();
  return async () => {
    isWanted = false;
    await shift.stop();
    await supervising;
  };
}

async function startShift({
  db,
  connectionString,
  tasks,
  crontab = '',
  concurrency,
  log,
}: JobRunnerOptions): Promise<Shift> {
  const events = new EventEmitter() as WorkerEvents;
  const running = new Set<string>();
  let poolId = '';
  events.on('pool:create', ({ workerPool }) => (poolId = workerPool.id));
  const runner = await run({
    connectionString,
    taskList: Object.fromEntries(
      Object.entries(tasks).map(([name, task]) => [name, watched(task as Task, running)]),
    ),
    concurrency,
    maxPoolSize: concurrency + 2,
    events,
    parsedCronItems: parseCrontab(crontab),
    noHandleSignals: true,
    gracefulShutdownAbortTimeout: 5000,
    logger: queueLogger(log),
  });
  const ended = runner.promise.catch(() => {});
  const stop = async (): Promise<void> => {
    await runner.stop().catch(() => {});
    await ended;
  };

  let suspects: string[] = [];
  const beat = async (): Promise<void> => {
    await keepAlive(db, poolId);
    // A job is locked and never run if Postgres went down as it answered. Ending this shift frees it.
    const idle = (await jobsLockedBy(db, poolId)).filter((id) => !running.has(id));
    if (idle.some((id) => suspects.includes(id))) void stop();
    suspects = idle;
  };
  const tryBeat = (): void =>
    void beat().catch((err: unknown) => log.warn({ err }, 'Heartbeat failed'));
  const heartbeat = setInterval(tryBeat, HEARTBEAT_MS);
  tryBeat();
  void ended.then(() => clearInterval(heartbeat));
  return { ended, stop };
}

function watched(task: Task, running: Set<string>): Task {
  return async (payload, helpers) => {
    const { id, task_identifier } = helpers.job;
    const end = DURATIONS.startTimer({ task: task_identifier, outcome: 'failed' });
    running.add(id);
    try {
      await task(payload, helpers);
      end({ outcome: 'done' });
    } catch (error) {
      end();
      throw error;
    } finally {
      running.delete(id);
    }
  };
}

export function countLiveRunners(db: Database): Promise<number> {
  return countOf(db('worker_heartbeats').whereRaw('seen_at > now() - ?::interval', [DEAD_AFTER]));
}

function jobsLockedBy(db: Database, poolId: string): Promise<string[]> {
  return db<{ id: string }>('graphile_worker.jobs').where('locked_by', poolId).pluck('id');
}

/**
 * The queue would keep a killed worker's jobs locked for four hours; the living free them. Just after
 * Postgres has started, nobody has had time to show that it lives.
 */
async function keepAlive(db: Database, poolId: string): Promise<void> {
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

/**
 * The queue does not await the write that ends a job, so its failure during an outage would end the
 * process. That job stays locked, and the heartbeat frees it.
 */
export function surviveOutages(log: Logger): void {
  process.on('unhandledRejection', (err) => {
    if (!(err instanceof Error && isOutage(err))) throw err;
    log.warn({ err }, 'Postgres was away when a job ended');
  });
}
