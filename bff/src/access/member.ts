import { hasRole, type Role } from '@phishdown/contract';
import type { Context } from 'koa';
import { clientKey } from '../platform/http/client-key';
import type { Quota } from './credits';

/** Someone of the team, as their API key tells. */
export interface Member {
  /** Null for the operator token. */
  keyId: number | null;
  name: string;
  role: Role;
  /** Null for no limit. */
  dailyScans: number | null;
}

export const OPERATOR: Member = { keyId: null, name: 'operator', role: 'admin', dailyScans: null };

type WithState = Pick<Context, 'state'>;

/** Null for a visitor, and on a route that looks at no key. */
export function memberOf({ state }: WithState): Member | null {
  return (state as { member?: Member | null }).member ?? null;
}

export function quotaOfKey({ keyId, dailyScans }: Pick<Member, 'keyId' | 'dailyScans'>): Quota {
  return { client: `key:${keyId ?? OPERATOR.name}`, dailyScans };
}

export function quotaOf(ctx: Context, visitorsDailyScans: number): Quota {
  const member = memberOf(ctx);
  return member
    ? quotaOfKey(member)
    : { client: clientKey(ctx.ip), dailyScans: visitorsDailyScans };
}

/** What the team made is open to its analysts and admins, and to the key that made it. */
export function mayOpenTeamWork(member: Member | null, madeByKeyId: number | null): boolean {
  return hasRole(member, 'analyst') || (madeByKeyId !== null && member?.keyId === madeByKeyId);
}
