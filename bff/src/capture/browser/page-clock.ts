import type { Protocol } from 'devtools-protocol/types/protocol';
import { until, within } from '../../platform/deadline';
import type { Session } from './devtools';

const CHECK_MS = 100;
const STALL_MS = 250;
/** How far ahead of real time a clock that was behind is put. */
const LEAD_MS = 1000;
const NEVER = new AbortController().signal;
/** How many times slower than usual a busy machine is taken to be at worst. */
const MOST_SLOWDOWN = 5;

/**
 * Winds the page's own clock forward, so that a redirect or a form timed for later happens now.
 * A page with nothing timed costs a few milliseconds, and it cannot tell from its clock.
 */
export class PageClock {
  /** Once true, the page's timers run only while `advance` does. */
  isVirtual = false;
  /** A span cannot be called off. One that we gave up on stops the clock when it ends, in the middle of a later one. */
  private unendedSpans = 0;
  /** Stands for the latest `advance`, for as long as it is awaited. */
  private turn: object | null = null;
  /** Both clocks, when the page's became virtual. */
  private origin: { realMs: number; pageMs: number } | null = null;

  constructor(private readonly session: Session) {
    session.on('Emulation.virtualTimeBudgetExpired', () => (this.unendedSpans -= 1));
  }

  /**
   * Whether `pageMs` passed within `realMs`. With `waitForNetwork` the clock stands still while a
   * request is open, so that no time-out of the page's fires early.
   */
  async advance(
    pageMs: number,
    realMs: number,
    waitForNetwork: boolean,
    signal: AbortSignal,
  ): Promise<boolean> {
    this.isVirtual = true;
    const turn = (this.turn = {});
    // A call fails while the frame is changing documents, and then no time has passed.
    const passing = this.run(pageMs, waitForNetwork, () => this.turn === turn).catch(() => false);
    try {
      return (await until(signal, within(realMs, passing))) ?? false;
    } finally {
      if (this.turn === turn) this.turn = null;
    }
  }

  /**
   * Lets `pageMs` pass whatever requests are open, unless the page's timers cost more than `processorMs`. That is
   * the page's own processor time, so that a busy machine does not cut the span short.
   */
  async force(pageMs: number, processorMs: number, signal: AbortSignal): Promise<void> {
    const passing = this.advance(pageMs, MOST_SLOWDOWN * processorMs, false, signal);
    let began: number | undefined;
    while ((await within(CHECK_MS, passing)) === undefined) {
      const used = await Promise.race([this.read('ThreadTime').catch(() => 0), passing]);
      if (typeof used !== 'number' || used - (began ??= used) + CHECK_MS >= processorMs) return;
    }
  }

  /**
   * Chromium may draw no frame while the page's clock is behind real time. So if `drawing` stalls, the clock is
   * wound past real time.
   */
  async keepUpWith<Result>(drawing: Promise<Result>, signal = NEVER): Promise<Result> {
    const ended = drawing.then(
      () => true,
      () => true,
    );
    while (this.origin && !signal.aborted && !(await within(STALL_MS, ended))) {
      const { realMs, pageMs } = this.origin;
      // A busy page may not tell its time at the first asking.
      const now = await this.read('Timestamp').catch(() => null);
      if (now === null) continue;
      const lagMs = Date.now() - realMs - (now - pageMs);
      if (lagMs > -STALL_MS) await this.force(lagMs + LEAD_MS, STALL_MS, signal);
    }
    return drawing;
  }

  /** Keeps what is left of the last `advance` from running down in the next document. */
  hold(): void {
    this.turn = null;
    if (this.isVirtual) this.session.tell('Emulation.setVirtualTimePolicy', { policy: 'pause' });
  }

  private async run(
    pageMs: number,
    waitForNetwork: boolean,
    isWanted: () => boolean,
  ): Promise<boolean> {
    const policy = waitForNetwork ? 'pauseIfNetworkFetchesPending' : 'advance';
    let earlyStops = this.unendedSpans;
    const end = earlyStops > 0 ? (await this.read('Timestamp')) + pageMs : 0;
    // Each run has a budget of its own. Without one, the clock could run on for ever.
    for (let budget = pageMs; isWanted(); earlyStops -= 1) {
      this.unendedSpans += 1;
      await Promise.all([
        this.session.next('Emulation.virtualTimeBudgetExpired'),
        this.begin(policy, budget),
      ]);
      if (earlyStops <= 0) return true;
      budget = Math.min(budget, end - (await this.read('Timestamp')));
      if (budget < 1) return true;
    }
    return false;
  }

  private async begin(policy: Protocol.Emulation.VirtualTimePolicy, budget: number): Promise<void> {
    const realMs = Date.now();
    const request = { policy, budget, maxVirtualTimeTaskStarvationCount: 100 };
    const reply = await this.session.send('Emulation.setVirtualTimePolicy', request);
    const pageMs = reply.virtualTimeTicksBase;
    if (pageMs !== this.origin?.pageMs) this.origin = { realMs, pageMs };
  }

  /** The page's own time, or its processor time, in milliseconds. */
  private async read(metric: 'Timestamp' | 'ThreadTime'): Promise<number> {
    this.session.tell('Performance.enable', {});
    const { metrics } = await this.session.send('Performance.getMetrics');
    const found = metrics.find(({ name }) => name === metric);
    if (!found) throw new Error('The frame is changing documents.');
    return 1000 * found.value;
  }
}
