import { timingSafeEqual } from 'node:crypto';
import { hasRole } from '@phishdown/contract';
import type { Route } from '@phishdown/contract/routes';
import type { ApiKeyRow, Database } from '@phishdown/db';
import type { Context, Middleware } from 'koa';
import { HttpProblem } from '../platform/http/problem';
import type { RateLimits } from '../platform/http/rate-limits';
import { hashAccessKey } from './access-key';
import { findKey, noteUse } from './keys';
import { OPERATOR, type Member } from './member';
import { signedInKeyHash } from './sign-ins';

const unauthorized = (detail: string): HttpProblem =>
  new HttpProblem(401, 'wrong_token', detail, { 'WWW-Authenticate': 'Bearer' });

const NO_KEY = unauthorized(
  'This needs an API key or the operator token, as a Bearer token or in API-Key.',
);
const WRONG_KEY = unauthorized('That is neither an API key nor the operator token.');
const REVOKED_KEY = unauthorized('That API key has been revoked.');

/** Tells who is calling, and holds them to the access that the table of routes states. */
export class Doorkeeper {
  private readonly tokenHash: Buffer;

  constructor(
    private readonly db: Database,
    operatorToken: string,
    private readonly limits: RateLimits,
  ) {
    this.tokenHash = hashAccessKey(operatorToken);
  }

  admit({ access, method, refusesWrongKey }: Route): Middleware {
    return async (ctx, next) => {
      if (access === 'anyone') return void (await next());
      const member = await this.callerOf(ctx).catch((error: unknown) => {
        // A proxy may add a token of its own, which must not stop a public read. A write would lose its owner.
        const isPublicRead = access === 'visitor' && method === 'get' && !refusesWrongKey;
        if (error instanceof HttpProblem && isPublicRead) return null;
        throw error;
      });
      if (access !== 'visitor' && !hasRole(member, access)) {
        if (!member) throw NO_KEY;
        const detail = `This needs the role ${access}. The key "${member.name}" has the role ${member.role}.`;
        throw new HttpProblem(403, 'wrong_role', detail);
      }
      Object.assign(ctx.state, { member });
      await next();
    };
  }

  /**
   * Only the operator token can be weak enough to guess. After too many wrong keys it is refused too, so that
   * further guesses reveal nothing. Named keys go on working.
   */
  async memberWith(key: string, ip: string): Promise<Member> {
    const hash = hashAccessKey(key);
    if (timingSafeEqual(hash, this.tokenHash)) {
      await this.limits.refuseIfSpent('token', ip);
      return OPERATOR;
    }
    const row = await findKey(this.db, hash);
    if (row?.revoked_at) throw REVOKED_KEY;
    if (row) return this.use(row);
    await this.limits.count('token', ip);
    throw WRONG_KEY;
  }

  private async callerOf(ctx: Context): Promise<Member | null> {
    const key = ctx.get('API-Key') || /^Bearer\s+(\S.*)$/i.exec(ctx.get('Authorization'))?.[1];
    if (key) return this.memberWith(key, ctx.ip);
    const hash = await signedInKeyHash(this.db, ctx);
    if (!hash) return null;
    if (hash.equals(this.tokenHash)) return OPERATOR;
    const row = await findKey(this.db, hash);
    return row && !row.revoked_at ? this.use(row) : null;
  }

  private async use(row: ApiKeyRow): Promise<Member> {
    await noteUse(this.db, row);
    return { keyId: row.id, name: row.name, role: row.role, dailyScans: row.daily_scans };
  }
}
