import type { Logger } from '../../platform/log';
import { BrowserSlot, type BrowserPrograms } from './slot';

const SPARE_IDLE_MS = 120_000;

/**
 * Lends each scan a browser to itself, so a page that kills its browser harms no other scan.
 * One stays warm; more start as scans overlap, and stop when they have been idle a while.
 */
export class BrowserPool {
  private readonly all = new Set<BrowserSlot>();
  private idle: { slot: BrowserSlot; since: number }[] = [];
  private isClosed = false;
  private readonly sweeper = setInterval(() => this.retireSpares(), SPARE_IDLE_MS / 4).unref();

  /** `programs` is null when the machine has no browser. */
  constructor(
    private readonly programs: BrowserPrograms | null,
    private readonly log: Logger,
  ) {}

  /** `work` is given null if no browser will start. */
  async use<Result>(work: (slot: BrowserSlot | null) => Promise<Result>): Promise<Result> {
    if (!this.programs) return work(null);
    const slot = this.idle.pop()?.slot ?? new BrowserSlot(this.programs);
    this.all.add(slot);
    try {
      const started = await slot
        .warm()
        .catch(() => slot.warm())
        .catch((err: unknown) => {
          if (!this.isClosed)
            this.log.warn(
              { err },
              'The browser did not start; falling back to a plain HTTP capture',
            );
        });
      return await work(started ? slot : null);
    } finally {
      this.idle.push({ slot, since: Date.now() });
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    await Promise.all([...this.all].map((slot) => slot.retire()));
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
