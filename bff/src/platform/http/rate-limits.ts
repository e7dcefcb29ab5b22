import type { Database } from '@phishdown/db';
import type { Middleware } from 'koa';
import { RateLimiterRes } from 'rate-limiter-flexible';
import { isInRanges, type Cidr } from '../egress/ranges';
import { clientAddress, clientKey } from './client-key';
import { HttpProblem } from './problem';
import { RateStore } from './rate-store';

const RATES = {
  // A client that is over this one is refused from memory, so that a flood costs the database nothing.
  api: { points: 1200, duration: 60, what: 'requests', inMemoryBlockOnConsumed: 1201 },
  export: { points: 60, duration: 600, what: 'downloads' },
  file: { points: 120, duration: 60, what: 'files and batches' },
  report: { points: 20, duration: 3600, what: 'reports' },
  appeal: { points: 10, duration: 3600, what: 'appeals' },
  lookup: { points: 60, duration: 60, what: 'look-ups' },
  token: { points: 10, duration: 900, what: 'wrong tokens' },
};
type Rate = keyof typeof RATES;

export class RateLimits {
  private readonly limiters = new Map<Rate, RateStore>();

  constructor(
    private readonly db: Database,
    private readonly exempt: Cidr[],
  ) {}

  /** Counts a request of this client's, and refuses it with 429 if it is one too many. */
  async count(rate: Rate, ip: string): Promise<void> {
    if (this.isExempt(ip)) return;
    const seconds = await this.waitFor(rate, clientKey(ip));
    if (seconds > 0) throw tooMany(rate, seconds);
  }

  /** Refuses as `count` would, but counts nothing. */
  async refuseIfSpent(rate: Rate, ip: string): Promise<void> {
    if (this.isExempt(ip)) return;
    const state = await this.limiter(rate).get(clientKey(ip));
    if (state?.remainingPoints === 0) throw tooMany(rate, secondsLeft(state));
  }

  middleware(rate: Rate): Middleware {
    return async (ctx, next) => {
      await this.count(rate, ctx.ip);
      await next();
    };
  }

  /** The limit that all of the API shares. */
  forApi(): Middleware {
    return async (ctx, next) => {
      if (/^\/api\//i.test(ctx.path)) await this.count('api', ctx.ip);

      await next();
    };
  }

  /** Counts a request under any key. Returns 0, or the seconds until it would be allowed. */
  async waitFor(rate: Rate, key: string): Promise<number> {
    try {
      await this.limiter(rate).consume(key);
      return 0;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return secondsLeft(refusal);
    }
  }

  isExempt(ip: string): boolean {
    const address = clientAddress(ip);
    return address !== null && isInRanges(address, this.exempt);
  }

  private limiter(rate: Rate): RateStore {
    const limiter =
      this.limiters.get(rate) ?? new RateStore(this.db, { ...RATES[rate], keyPrefix: rate });
    this.limiters.set(rate, limiter);
    return limiter;
  }
}

function secondsLeft({ msBeforeNext }: RateLimiterRes): number {
  return Math.max(1, Math.ceil(msBeforeNext / 1000));
}

function tooMany(rate: Rate, seconds: number): HttpProblem {
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`;
  const detail = `Too many ${RATES[rate].what}. Try again in ${wait}.`;
  return new HttpProblem(429, 'rate_limited', detail, { 'Retry-After': String(seconds) });
}
