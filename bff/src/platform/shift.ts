import { EventEmitter, setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { isDiskFull, isOutage, type WorkerReport } from '@phishdown/db';
import {
  parseCrontab,
  run,
  type Runner,
  type Task,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import { Histogram } from 'prom-client';
import { recordHeartbeat, signOff } from './heartbeat';
import { queueLogger } from './jobs';
import { Lookout, type LookoutOptions } from './lookout';
import { endQueuePool, openQueuePool } from './queue-pool';
import type { Workload } from './workload';

/** A job holds one of these only while it is taken or ended. */
const MOST_CONNECTIONS = 6;

const DURATIONS = new Histogram({
  name: 'phishdown_job_seconds',
  help: 'Time that jobs took',
  labelNames: ['task', 'outcome'],
  buckets: [0.1, 0.5, 1, 2, 5, 10, 30, 120],
});

export interface ShiftOptions extends LookoutOptions {
  connectionString: string;
  tasks: TaskList;
  crontab?: string;
  concurrency: number;
  /** How long a job may go on after the stop, before its signal aborts. */
  graceMs: number;
  report(this: void): Promise<WorkerReport>;
  /** A runner that has this takes jobs only while it holds, and none of its jobs spends a try on our own outage. */
  isFit?(this: void): Promise<boolean>;
  /** A runner that has this takes a job only with a place reserved in it, which the job must then use. */
  workload?: Workload;
}

/** One run of the queue's runner, with its heartbeat. */
export class Shift {
  /** Resolves when it has stopped, for whatever reason. */
  ended: Promise<unknown> = Promise.resolve();
  private runner: Runner | null = null;
  private poolId = '';
  private readonly stopping = new AbortController();
  private readonly lookout: Lookout;
  private readonly running = new Set<string>();
  /** The jobs that get their try back, each with the attempts that it had before. */
  private readonly excused = new Map<string, number>();

  constructor(private readonly options: ShiftOptions) {
    this.lookout = new Lookout(options);
    setMaxListeners(0, this.stopping.signal);
  }

  async start(): Promise<void> {
    const {
      connectionString,
      tasks,
      crontab = '',
      concurrency,
      graceMs,
      log,
      workload,
    } = this.options;
    const events = new EventEmitter() as WorkerEvents;
    let firstBeat = Promise.resolve();
    events.on('pool:create', ({ workerPool }) => {
      this.poolId = workerPool.id;
      firstBeat = this.beat();
    });
    events.on('worker:getJob:empty', () => workload?.cancelReservation());
    events.on('worker:getJob:error', ({ error }) => {
      if (error === this.stopping.signal.reason) return;
      workload?.cancelReservation();
      this.doubt();
    });
    events.on('pool:listen:error', () => this.doubt());
    const pgPool = openQueuePool(
      connectionString,
      Math.min(concurrency + 2, MOST_CONNECTIONS),
      log,
    );
    this.runner = await run({
      pgPool,
      taskList: Object.fromEntries(
        Object.entries(tasks).map(([name, task]) => [name, this.watched(task as Task)]),
      ),
      concurrency,
      events,
      parsedCronItems: parseCrontab(crontab),
      // This is awaited before each job is taken. A runner that died without a heartbeat would not be missed.
      forbiddenFlags: async () => {
        await firstBeat;
        await workload?.reserve(this.stopping.signal);
        return null;
      },
      noHandleSignals: true,
      gracefulShutdownAbortTimeout: graceMs,
      logger: queueLogger(log),
    }).catch(async (error: unknown) => {
      await endQueuePool(pgPool);
      throw error;
    });
    const over = new AbortController();
    const stopped = this.runner.promise
      .catch(() => {})
      .finally(() => {
        over.abort();
        return endQueuePool(pgPool);
      });
    await firstBeat;
    this.ended = Promise.all([stopped, this.keepBeating(over.signal)]);
  }

  async stop(): Promise<void> {
    // A worker that still waited for a place when the runner stopped would go on to take a job.
    this.stopping.abort(new Error('The shift is ending.'));
    await nextTurn();
    await this.runner?.stop().catch(() => {});
    await this.ended;
  }

  doubt(): void {
    this.lookout.doubt();
  }

  /** Once it has ended, this returns its unfinished jobs to the queue. It may be tried again if it fails. */
  async handBack(): Promise<void> {
    await signOff(this.options.db, this.poolId, this.excused);
    this.excused.clear();
  }

  private async keepBeating(signal: AbortSignal): Promise<void> {
    const { everyMs } = this.options.heartbeat;
    while (await sleep(everyMs, true, { signal }).catch(() => false)) await this.beat();
  }

  private async beat(): Promise<void> {
    const { db, heartbeat, log, report, isFit } = this.options;
    const began = Date.now();
    try {
      if (isFit && !(await isFit())) void this.stop();
      await recordHeartbeat(db, this.poolId, await report());
      if (Date.now() - began > heartbeat.everyMs) this.lookout.missBeat();
      // A job is locked and never run if Postgres went down as it answered. Ending this shift frees it.
      for (const [id, attempts] of await this.lookout.look(this.poolId, this.running)) {
        this.excused.set(id, attempts - 1);
        void this.stop();
      }
    } catch (err) {
      this.lookout.missBeat();
      log.warn({ err }, 'Heartbeat failed');
    }
  }

  private watched(task: Task): Task {
    return async (payload, helpers) => {
      const { id, task_identifier, attempts } = helpers.job;
      const end = DURATIONS.startTimer({ task: task_identifier, outcome: 'failed' });
      this.running.add(id);
      try {
        await task(payload, helpers);
        end({ outcome: 'done' });
      } catch (error) {
        end();
        if (this.options.isFit && (helpers.abortSignal.aborted || isOurOutage(error))) {
          this.excused.set(id, attempts - 1);
          void this.stop();
          // The job stays locked until the shift ends, so that nobody takes it before it has its try back.
          await helpers.abortPromise.catch(() => {});
        }
        throw error;
      } finally {
        this.running.delete(id);
      }
    };
  }
}

export function isOurOutage(error: unknown): boolean {
  return error instanceof Error && (isOutage(error) || isDiskFull(error));
}
