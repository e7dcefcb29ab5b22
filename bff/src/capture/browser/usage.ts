import { setTimeout as sleep } from 'node:timers/promises';
import { residentBytes } from '../../platform/memory';
import { LIMITS } from '../limits';
import type { Session } from './devtools';
import { EXIT_OUT_OF_MEMORY } from './protocol';
import type { Visitor } from './visitor';

const CHECK_MS = 200;
/** The share of one core below which a browser counts as waiting. */
const IDLE_SHARE = 0.1;

/** Watches what the browser uses during visits. It tells when the browser only waits, and ends one that grows too large. */
export class Usage {
  private isIdle = false;
  private turn: Promise<unknown> | null = null;
  private last = { at: 0, processorMs: 0 };

  constructor(
    private readonly browser: Session,
    private readonly onChange: (isIdle: boolean) => void,
  ) {}

  async watch(visitors: () => Visitor[]): Promise<never> {
    for (;;) {
      await sleep(CHECK_MS);
      if (visitors().length === 0) continue;
      // Until a site has answered, nothing of it runs, so there is nothing to measure.
      const isUnanswered = visitors().every((visitor) => visitor.isUnanswered);
      const isIdle = isUnanswered || (await this.measure()) < IDLE_SHARE;
      if (!this.turn) this.note(isIdle);
    }
  }

  /** If the browser has been idle, its scan may have given its place up. `askForTurn` gets it back. */
  async resume(askForTurn: () => Promise<unknown>): Promise<void> {
    if (!this.isIdle) return;
    await (this.turn ??= askForTurn());
    this.turn = null;
    this.note(false);
  }

  /** Forgets what the last scan left behind. */
  reset(): void {
    this.turn = null;
    this.note(false);
  }

  private note(isIdle: boolean): void {
    if (isIdle !== this.isIdle) this.onChange(isIdle);
    this.isIdle = isIdle;
  }

  /** The share of a core that it has used since the last check. */
  private async measure(): Promise<number> {
    const { processInfo } = await this.browser.send('SystemInfo.getProcessInfo');
    const bytes = await residentBytes([process.pid, ...processInfo.map(({ id }) => id)]);
    if (bytes > LIMITS.browserBytes) process.exit(EXIT_OUT_OF_MEMORY);
    const before = this.last;
    const processorMs = 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    this.last = { at: Date.now(), processorMs };
    const [spanMs, usedMs] = [this.last.at - before.at, processorMs - before.processorMs];
    // The sum falls when a process has ended, and says nothing after a break.
    return usedMs < 0 || spanMs > 5 * CHECK_MS ? 1 : usedMs / spanMs;
  }
}
