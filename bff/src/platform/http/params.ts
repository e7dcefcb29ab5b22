import type { RouterContext } from '@koa/router';

const LARGEST_ID = 2 ** 31 - 1;

/** A row's id from the path. Where no row could have it, 0, which none has. */
export function idParam(ctx: RouterContext, name: string): number {
  const text = ctx.params[name] ?? '';
  return /^\d+$/.test(text) && Number(text) <= LARGEST_ID ? Number(text) : 0;
}

/** The key to a private scan or report. */
export function keyOf(ctx: RouterContext): string | undefined {
  return typeof ctx.query.key === 'string' ? ctx.query.key : undefined;
}
