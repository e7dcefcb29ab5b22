/** What a command has started, to be stopped in reverse order. */
export class Lifetime {
  /** Resolves on Ctrl-C, a termination signal or a closed terminal. */
  readonly interrupted: Promise<void>;
  private readonly stops: (() => unknown)[] = [];

  constructor() {
    // The handlers stay: npm passes Ctrl-C on, so it arrives twice, and the second must not kill.
    this.interrupted = new Promise((resolve) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    });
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
