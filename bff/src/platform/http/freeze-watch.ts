import { isResponsive, type Database } from '@phishdown/db';
import type { Middleware } from 'koa';
import { DATABASE_DOWN } from './problem';

const TICK_MS = 500;
/** Silence is counted in ticks, so that a stall of this process is not blamed on Postgres. */
const SILENT_TICKS = { toProbe: 2, toGiveUp: 8 };
const PROBE_MS = 5000;
const NEEDS_DATABASE = /^\/(?:api\/(?!live\/?$)|metrics|(?:screenshots|dom|responses|result)\/)/i;

/**
 * Answers 503 while Postgres is silent. No query has a time limit: while requests wait, a connection of its own
 * asks whether the server still answers, so slow work on a living server is never cut off.
 */
export class FreezeWatch {
  private readonly waiting = new Set<(problem: Error) => void>();
  private silentTicks = 0;
  private isProbing = false;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS).unref();

  constructor(
    db: Database,
    private readonly databaseUrl: string,
  ) {
    db.on('query-response', () => (this.silentTicks = 0));
  }

  middleware(): Middleware {
    return async (ctx, next) => {
      if (!NEEDS_DATABASE.test(ctx.path)) return void (await next());
      if (this.isFrozen()) throw DATABASE_DOWN;
      await new Promise((resolve, reject) => {
        this.waiting.add(reject);
        void next()
          .then(resolve, reject)
          .finally(() => this.waiting.delete(reject));
      });
    };
  }

  close(): void {
    clearInterval(this.ticker);
  }

  private isFrozen(): boolean {
    return this.silentTicks >= SILENT_TICKS.toGiveUp;
  }

  private tick(): void {
    this.silentTicks = this.waiting.size > 0 || this.isFrozen() ? this.silentTicks + 1 : 0;
    if (this.silentTicks >= SILENT_TICKS.toProbe && !this.isProbing) void this.probe();
    if (!this.isFrozen()) return;
    for (const refuse of this.waiting) refuse(DATABASE_DOWN);
    this.waiting.clear();
  }

  private async probe(): Promise<void> {
    this.isProbing = true;
    if (await isResponsive(this.databaseUrl, PROBE_MS)) this.silentTicks = 0;
    this.isProbing = false;
  }
}
