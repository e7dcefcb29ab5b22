import { hasRole } from '@phishdown/contract';
import type { Member } from './member';

/** Whose private scans someone may see: the whole team's, or those of one key. */
export interface Audience {
  seesAll: boolean;
  keyId: number | null;
}

export const THE_PUBLIC: Audience = { seesAll: false, keyId: null };
export const THE_TEAM: Audience = { seesAll: true, keyId: null };

export function audienceOf(member: Pick<Member, 'role' | 'keyId'> | null): Audience {
  return { seesAll: hasRole(member, 'analyst'), keyId: member?.keyId ?? null };
}
