// Our credits and rate limits, in urlscan.io's words.
import type { Credits, Problem } from '@phishdown/contract';
import type { UrlscanQuotas } from '@phishdown/contract/routes';
import type { Context } from 'koa';

type Headers = Record<string, string>;

export function presentQuotas({ limit, remaining, resetsAt, isUnlimited }: Credits): UrlscanQuotas {
  const day = { limit, used: limit - remaining, remaining, reset: resetsAt };
  const windows = isUnlimited ? {} : { day };
  return { scope: 'user', limits: { public: windows, unlisted: windows, private: windows } };
}

export function creditHeaders(ctx: Context, credits: Credits): Headers {
  if (credits.isUnlimited) return {};
  return {
    ...allowanceHeaders(ctx, credits.remaining, Date.parse(credits.resetsAt) - Date.now()),
    'X-Rate-Limit-Scope': 'user',
    'X-Rate-Limit-Window': 'day',
    'X-Rate-Limit-Limit': String(credits.limit),
    'X-Rate-Limit-Reset': credits.resetsAt,
  };
}

/** Reads the headers that the refusal has set already. */
export function refusalHeaders(ctx: Context, { code }: Problem): Headers {
  const numberIn = (header: string): number => Number(ctx.response.get(header));
  if (code === 'credits_spent') {
    const resetsAt = new Date(numberIn('X-RateLimit-Reset') * 1000).toISOString();
    return creditHeaders(ctx, { limit: numberIn('X-RateLimit-Limit'), remaining: 0, resetsAt });
  }
  return {
    ...allowanceHeaders(ctx, 0, numberIn('Retry-After') * 1000),
    'X-Rate-Limit-Scope': code === 'rate_limited' ? 'ip-address' : 'user',
  };
}

function allowanceHeaders(ctx: Context, remaining: number, waitMs: number): Headers {
  return {
    'X-Rate-Limit-Action': actionOf(ctx),
    'X-Rate-Limit-Remaining': String(remaining),
    'X-Rate-Limit-Reset': new Date(Date.now() + waitMs).toISOString(),
    'X-Rate-Limit-Reset-After': String(Math.ceil(waitMs / 1000)),
  };
}

/** A client files a scan's limit under the visibility that it asked for. */
function actionOf({ method, path, request }: Context): string {
  if (method !== 'POST') return /^\/api\/v1\/search/i.test(path) ? 'search' : 'retrieve';
  const { visibility } = (request.body ?? {}) as { visibility?: unknown };
  return visibility === 'unlisted' || visibility === 'private' ? visibility : 'public';
}
