import type { HealthProblem } from '@phishdown/contract';
import type { Logger } from '../../platform/log';
import type { BrowserPrograms } from './driver-process';
import { findChromium } from './find-chromium';
import { browserFailed, browserMissing, NO_SANDBOX } from './problems';
import { BrowserSlot } from './slot';

const SPARE_IDLE_MS = 120_000;

export interface BrowserOptions extends Omit<BrowserPrograms, 'chromium'> {
  /** The browser that the operator named, if any. */
  named: string | undefined;
}

/**
 * Lends each scan a browser to itself, so a page that kills its browser harms no other scan.
 * One stays warm; more start as scans overlap, and stop when they have been idle a while.
 */
export class BrowserPool {
  private readonly all = new Set<BrowserSlot>();
  private idle: { slot: BrowserSlot; since: number }[] = [];
  private isClosed = false;
  private problem: HealthProblem | null = null;
  private readonly sweeper = setInterval(() => this.sweep(), SPARE_IDLE_MS / 4).unref();

  constructor(
    private readonly options: BrowserOptions,
    private readonly log: Logger,
  ) {}

  /** `work` is given null if no browser will start. */
  async use<Result>(work: (slot: BrowserSlot | null) => Promise<Result>): Promise<Result> {
    const slot = this.idle.pop()?.slot ?? this.newSlot();
    if (!slot) return work(null);
    const hasStarted = await this.warm(slot);
    if (!hasStarted) this.all.delete(slot);
    try {
      return await work(hasStarted ? slot : null);
    } finally {
      if (hasStarted) this.idle.push({ slot, since: Date.now() });
    }
  }

  /** Readies the browser that the next scan will get. */
  prepareNext(): void {
    this.idle.at(-1)?.slot.openSpareTabs();
  }

  /** Starts a browser if none is warm, so that `problems` is current. */
  check(): Promise<void> {
    return this.use(() => Promise.resolve());
  }

  /** What the latest attempt to get a browser showed. */
  problems(): HealthProblem[] {
    return this.problem ? [this.problem] : [];
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    await Promise.all([...this.all].map((slot) => slot.retire()));
  }

  private newSlot(): BrowserSlot | null {
    if (this.isClosed) return null;
    const { named, ...programs } = this.options;
    const chromium = findChromium(named);
    if (!chromium) {
      this.note(browserMissing(named));
      return null;
    }
    const slot = new BrowserSlot({ ...programs, chromium });
    this.all.add(slot);
    return slot;
  }

  private async warm(slot: BrowserSlot): Promise<boolean> {
    try {
      await slot.stopIfStrained();
      await slot.warm().catch(() => slot.warm());
      this.note(this.options.hasSandbox ? null : NO_SANDBOX);
      return true;
    } catch (error) {
      this.note(browserFailed((error as Error).message));
      return false;
    }
  }

  private note(problem: HealthProblem | null): void {
    if (this.isClosed) return;
    if (problem && problem.title !== this.problem?.title)
      this.log.warn(`${problem.title}. ${problem.detail} ${problem.remedy}`);
    this.problem = problem;
  }

  private sweep(): void {
    this.retireSpares();
    // A browser that the operator has mended is noticed without a scan or a restart.
    if (this.problem && this.problem !== NO_SANDBOX) void this.check();
  }

  private retireSpares(): void {
    const spares = this.idle.slice(0, -1).filter(({ since }) => Date.now() - since > SPARE_IDLE_MS);
    this.idle = this.idle.filter((entry) => !spares.includes(entry));
    for (const { slot } of spares) {
      this.all.delete(slot);
      void slot.retire();
    }
  }
}
