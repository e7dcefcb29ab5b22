import { fork, type ChildProcess } from 'node:child_process';
import { Counter } from 'prom-client';
import { Pool } from 'tarn';
import { residentBytes } from '../memory';
import type { PoolTasks, TaskReply, TaskRequest } from './protocol';

const SPARE_IDLE_MS = 60_000;
const MEMORY_CHECK_MS = 200;
const START_MS = 30_000;
/** Long enough for every task ahead in the queue to run into its limit. */
const QUEUE_MS = 10 * 60_000;

/** glibc gives each thread an arena that seldom shrinks, so decoding pictures would make a process keep growing. */
const ONE_ARENA = { GLIBC_TUNABLES: 'glibc.malloc.arena_max=1' };

const STOPPED = new Counter({
  name: 'phishdown_analysis_limits_total',
  help: 'Analyses that were stopped at their time or memory limit',
  labelNames: ['task', 'limit'],
});

export interface PoolOptions {
  /** A built program that calls `serveTasks`. */
  program: string;
  /** The most processes that run at once. Further tasks wait. */
  size: number;
  /** Counted from when a process takes the task, so that waiting for one never counts. */
  timeLimitMs: number;
  /** The size of each process's JavaScript heap. */
  memoryLimitMb: number;
  /** All of a process's memory, for tasks that fill buffers, which are outside the heap. */
  residentLimitMb?: number;
}

/** The pool could not finish a task. */
export class PoolFailure extends Error {}

/** The task's input is to blame, so trying again cannot help. */
export class LimitExceeded extends PoolFailure {
  constructor(readonly limit: 'time' | 'memory') {
    super(`The task ran into its ${limit} limit.`);
  }
}

/**
 * Runs work on untrusted input in child processes, one task in each at a time. A task that breaks a limit
 * takes only its own process with it. Threads would not do: one large allocation in a thread ends them all.
 */
export class ProcessPool<Tasks extends PoolTasks<Tasks>> {
  private readonly processes: Pool<ChildProcess>;
  private readonly living = new Set<ChildProcess>();

  constructor(private readonly options: PoolOptions) {
    this.processes = new Pool({
      create: () => this.start(),
      validate: (child) => child.connected && !child.killed,
      destroy: (child) => child.kill('SIGKILL'),
      // Once started, one process stays, so that the next scan does not wait for it.
      min: 1,
      max: options.size,
      idleTimeoutMillis: SPARE_IDLE_MS,
      createTimeoutMillis: START_MS,
      acquireTimeoutMillis: QUEUE_MS,
      propagateCreateError: true,
    });
  }

  /** Starts a process ahead of the first task. */
  async warm(): Promise<void> {
    this.processes.release(await this.processes.acquire().promise);
  }

  /** Rejects with `LimitExceeded`, with another `PoolFailure`, or with what the task threw. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const child = await this.processes.acquire().promise.catch((cause: unknown) => {
      throw new PoolFailure('No process could be started for the task.', { cause });
    });
    try {
      const reply = await this.ask(child, { name, args });
      if ('error' in reply) throw reply.error;
      return reply.result as Awaited<ReturnType<Tasks[Name]>>;
    } catch (error) {
      if (error instanceof LimitExceeded) STOPPED.inc({ task: name, limit: error.limit });
      throw error;
    } finally {
      this.processes.release(child);
    }
  }

  /** Ends every process. Tasks that are under way fail. */
  async close(): Promise<void> {
    for (const child of this.living) child.kill('SIGKILL');
    await this.processes.destroy();
  }

  private async start(): Promise<ChildProcess> {
    const child = fork(this.options.program, {
      // Settings hold secrets, which a process that reads hostile input has no need of.
      env: ONE_ARENA,
      execArgv: [`--max-old-space-size=${this.options.memoryLimitMb}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.living.add(child);
    child.once('exit', () => this.living.delete(child));
    await new Promise((resolve, reject) => {
      child.once('message', resolve).on('error', reject);
      child.once('exit', () => reject(new Error('The process exited as it started.')));
    });
    return child;
  }

  /** Returns a function that ends the watch. */
  private watchMemory({ pid }: ChildProcess, onExcess: () => void): () => void {
    const { residentLimitMb } = this.options;
    if (!residentLimitMb || !pid) return () => {};
    let isWatching = true;
    const check = async (): Promise<void> => {
      if ((await residentBytes([pid])) > residentLimitMb * 2 ** 20 && isWatching) onExcess();
    };
    const timer = setInterval(() => void check(), MEMORY_CHECK_MS);
    return () => {
      isWatching = false;
      clearInterval(timer);
    };
  }

  private ask(child: ChildProcess, request: TaskRequest): Promise<TaskReply> {
    return new Promise((resolve, reject) => {
      const end = (outcome: TaskReply | PoolFailure): void => {
        clearTimeout(overdue);
        stopWatching();
        child.off('message', end).off('exit', onExit);
        if (!(outcome instanceof PoolFailure)) return resolve(outcome);
        child.kill('SIGKILL');
        reject(outcome);
      };
      // V8 aborts when its heap is full, and traps on an array or a string that is too large.
      const onExit = (_code: number | null, signal: string | null): void =>
        end(
          signal === 'SIGABRT' || signal === 'SIGTRAP'
            ? new LimitExceeded('memory')
            : new PoolFailure(`The task's process ended (${signal ?? 'exit'}).`),
        );
      const overdue = setTimeout(() => end(new LimitExceeded('time')), this.options.timeLimitMs);
      const stopWatching = this.watchMemory(child, () => end(new LimitExceeded('memory')));
      child.on('message', end).on('exit', onExit);
      child.send(
        request,
        (cause) => cause && end(new PoolFailure('The task could not be sent.', { cause })),
      );
    });
  }
}
