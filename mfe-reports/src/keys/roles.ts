import type { Role } from '@phishdown/contract';

export const ROLE_TEXTS: Record<Role, { label: string; may: string }> = {
  scanner: { label: 'Scanner', may: 'Scans links, one at a time or in batches.' },
  analyst: { label: 'Analyst', may: 'Also decides cases and appeals in Review.' },
  admin: { label: 'Admin', may: 'Also makes and revokes keys.' },
};
