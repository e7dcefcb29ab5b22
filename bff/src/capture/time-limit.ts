const SHORTEST_CHECK_MS = 20;

/** The time that a capture has. It stands still while the capture waits for our own processor. */
export class TimeLimit {
  private end: number;
  private heldSince: number | null = null;

  constructor(ms: number) {
    this.end = Date.now() + ms;
  }

  get leftMs(): number {
    return this.end - (this.heldSince ?? Date.now());
  }

  async holdDuring(wait: Promise<void>): Promise<void> {
    this.heldSince = Date.now();
    await wait;
    this.end = Date.now() + this.leftMs;
    this.heldSince = null;
  }

  /** Calls `act` once only `ms` are left. Returns a function that calls that off. */
  whenLeft(ms: number, act: () => void): () => void {
    const check = (): void => {
      if (this.leftMs <= ms) return act();
      timer = setTimeout(check, Math.max(SHORTEST_CHECK_MS, this.leftMs - ms));
    };
    let timer = setTimeout(check, this.leftMs - ms);
    return () => clearTimeout(timer);
  }
}
