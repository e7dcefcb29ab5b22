import type { Problem } from '@phishdown/contract';
import type { Middleware } from 'koa';
import { refusalHeaders } from './quotas';

const URLSCAN_PATH = /^\/(?:api\/v1|screenshots|dom|responses|result)\//i;

/** Adds what urlscan.io's clients read to every problem on its paths, whichever middleware raised it. */
export function urlscanErrors(): Middleware {
  return async (ctx, next) => {
    await next();
    if (!URLSCAN_PATH.test(ctx.path) || !ctx.response.is('application/problem+json')) return;
    const problem = ctx.body as Problem;
    if (problem.status === 429) ctx.set(refusalHeaders(ctx, problem));
    ctx.body = { message: problem.detail, description: problem.title, ...problem };
    ctx.type = 'application/json';
  };
}
