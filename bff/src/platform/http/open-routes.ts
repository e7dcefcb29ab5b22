import cors from '@koa/cors';
import type { Middleware } from 'koa';

const PUBLIC_READS =
  /^\/api\/(?:check|domains|lists|stats|threat-feed|feed\/changes|health|openapi\.json|blocklist\.[a-z.]+)$|^\/embed\.js$|^\/remotes\//;

/** Lets any site's pages read what is the same for everyone. */
export function openToAnyOrigin(): Middleware {
  const allow = cors({
    origin: '*',
    allowMethods: 'GET,HEAD',
    exposeHeaders: 'ETag,Retry-After,Feed-Cursor',
    maxAge: 86_400,
  });
  return async (ctx, next) => {
    if (!PUBLIC_READS.test(ctx.path)) return void (await next());
    ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
    await allow(ctx, next);
  };
}
