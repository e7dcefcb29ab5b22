import type { Role } from '@phishdown/contract';

export const ROLE_TEXTS: Record<Role, { label: string; may: string }> = {
  scanner: { label: 'Scanner', may: 'Scans links, one at a time or in batches, and searches.' },
  analyst: {
    label: 'Analyst',
    may: 'Also decides cases and appeals, gives verdicts and teaches brands.',
  },
  admin: { label: 'Admin', may: 'Also manages keys and webhooks.' },
};
