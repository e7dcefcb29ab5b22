import { once, setMaxListeners } from 'node:events';

/** What a command has started, to be stopped in reverse order. */
export class Lifetime {
  /** Aborts on Ctrl-C, a termination signal or a closed terminal. */
  readonly signal: AbortSignal;
  readonly interrupted: Promise<unknown>;
  private readonly stops: (() => unknown)[] = [];

  constructor() {
    const interruption = new AbortController();
    this.signal = interruption.signal;
    setMaxListeners(0, this.signal);
    this.interrupted = once(this.signal, 'abort');
    // The handlers stay: npm passes Ctrl-C on, so it arrives twice, and the second must not kill.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => interruption.abort(new Error('Interrupted.')));
  }

  onStop(stop: () => unknown): void {
    this.stops.push(stop);
  }

  /** Runs `work`, then stops everything, even if it or an earlier stop fails. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } finally {
      for (const stop of this.stops.toReversed()) {
        try {
          await stop();
        } catch (error) {
          console.error(`While stopping: ${String(error)}`);
        }
      }
    }
  }
}
