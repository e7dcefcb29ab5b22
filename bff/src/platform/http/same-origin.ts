import type { Middleware } from 'koa';
import { HttpProblem } from './problem';

const READS = ['GET', 'HEAD', 'OPTIONS'];

/** Refuses a write that a browser makes for another site's page. Programs send neither header. */
export function sameOriginWrites(publicUrl: string | undefined): Middleware {
  const publicHost = publicUrl && new URL(publicUrl).host;
  return (ctx, next) => {
    if (READS.includes(ctx.method)) return next();
    const [site, origin] = [ctx.get('Sec-Fetch-Site'), ctx.get('Origin')];
    const isOurs = site
      ? site === 'same-origin' || site === 'none'
      : !origin || (URL.canParse(origin) && [ctx.host, publicHost].includes(new URL(origin).host));
    if (isOurs) return next();
    throw new HttpProblem(403, 'cross_site_write', "Another site's pages may not write here.");
  };
}
