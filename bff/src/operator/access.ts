import type { Database } from '@phishdown/db';
import type { Middleware } from 'koa';
import { hashAccessKey, newAccessKey, opens } from '../platform/access-key';
import { HttpProblem } from '../platform/http/problem';
import type { RateLimits } from '../platform/http/rate-limits';
import { agreeOnValue } from '../platform/instance-values';

/** The token of the settings, else the one that this installation made at its first start. */
export async function operatorToken(db: Database, named: string | undefined): Promise<string> {
  return named ?? agreeOnValue(db, 'operator-token', newAccessKey());
}

/** A try is counted before it is judged, so that a burst of guesses cannot outrun the limit. */
export function operatorOnly(token: string, limits: RateLimits): Middleware {
  const hash = hashAccessKey(token);
  return async (ctx, next) => {
    const given = /^Bearer\s+(.+)$/i.exec(ctx.get('Authorization'))?.[1];
    if (given !== undefined) await limits.count('token', ctx.ip);
    if (!opens(hash, given)) {
      throw new HttpProblem(
        401,
        'wrong_token',
        'This needs the operator token, as a Bearer token.',
        {
          'WWW-Authenticate': 'Bearer',
        },
      );
    }
    await limits.uncount('token', ctx.ip);
    await next();
  };
}
