import { freemem } from 'node:os';

export interface WorkloadOptions {
  /** How many jobs may use the processor at once. */
  places: number;
  /** More jobs than places are let in only while this much memory is free. */
  spareBytes: number;
  freeBytes?: () => number;
}

/** A job's claim on the processor. It can give it up while it only waits. */
export interface Place {
  /** From now on the job only waits, apart from what it does through `keep`. */
  rest(this: void): void;
  /** It is at work again, whether or not there is room. */
  wake(this: void): void;
  /** Resolves once there is room for it to work again. It comes before jobs that have not begun. */
  awaitTurn(this: void): Promise<void>;
  /** Rests while `wait` lasts, unless that is only a moment. */
  lend<Result>(this: void, wait: Promise<Result>): Promise<Result>;
  /** Counts as at work while `task` lasts. */
  keep<Result>(this: void, task: Promise<Result>): Promise<Result>;
}

interface Job {
  isResting: boolean;
  tasks: number;
  /** Set while it awaits its turn. */
  turn?: { given: Promise<void>; give(): void };
}

const A_MOMENT_MS = 100;

/** Lets in as many jobs as the processor can serve. Those that only wait do not count. */
export class Workload {
  private readonly jobs = new Set<Job>();
  private readonly newcomers = new Set<() => void>();
  private reserved = 0;

  constructor(private readonly options: WorkloadOptions) {}

  /** Resolves once a place is set aside for the next `use`. Rejects if `signal` aborts first. */
  reserve(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = (): void => {
        this.newcomers.delete(enter);
        reject(signal?.reason as Error);
      };
      const enter = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      signal?.addEventListener('abort', leave, { once: true });
      this.newcomers.add(enter);
      this.fill();
    });
  }

  cancelReservation(): void {
    this.reserved -= 1;
    this.fill();
  }

  /** Runs a job in a place that has been reserved. */
  async use<Result>(work: (place: Place) => Promise<Result>): Promise<Result> {
    const job: Job = { isResting: false, tasks: 0 };
    this.reserved -= 1;
    this.jobs.add(job);
    try {
      return await work(this.placeOf(job));
    } finally {
      this.jobs.delete(job);
      wake(job);
      this.fill();
    }
  }

  private placeOf(job: Job): Place {
    const rest = (): void => {
      job.isResting = true;
      this.fill();
    };
    return {
      rest,
      wake: () => wake(job),
      awaitTurn: () => {
        if (!job.isResting) return Promise.resolve();
        const { given } = (job.turn ??= newTurn());
        this.fill();
        return given;
      },
      lend: (wait) => {
        const timer = setTimeout(rest, A_MOMENT_MS);
        return wait.finally(() => {
          clearTimeout(timer);
          wake(job);
        });
      },
      keep: (task) => {
        job.tasks += 1;
        return task.finally(() => {
          job.tasks -= 1;
          this.fill();
        });
      },
    };
  }

  private fill(): void {
    const { places, spareBytes, freeBytes = availableMemory } = this.options;
    // A reservation may be for a job that does not exist, so it holds up no job that does.
    for (const job of this.jobs) if (job.turn && this.atWork() < places) wake(job);
    for (const enter of this.newcomers) {
      if (this.atWork() + this.reserved >= places) return;
      if (this.jobs.size + this.reserved >= places && freeBytes() < spareBytes) return;
      this.newcomers.delete(enter);
      this.reserved += 1;
      enter();
    }
  }

  private atWork(): number {
    return [...this.jobs].filter(({ isResting, tasks }) => !isResting || tasks > 0).length;
  }
}

function wake(job: Job): void {
  job.isResting = false;
  job.turn?.give();
  job.turn = undefined;
}

function newTurn(): NonNullable<Job['turn']> {
  let give = (): void => {};
  return { given: new Promise((resolve) => (give = resolve)), give };
}

/** The first knows of a container's limit, but came only with Node 20.13. */
function availableMemory(): number {
  return 'availableMemory' in process ? process.availableMemory() : freemem();
}
