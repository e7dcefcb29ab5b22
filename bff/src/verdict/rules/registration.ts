import { HOLD_STATUSES, RISKY_DOMAIN_AGE_DAYS, SCORE_FROM } from '@phishdown/contract';
import type { Evidence } from '../../evidence/types';
import type { Rule } from '../rule';

export interface Registered extends Pick<Evidence, 'registration' | 'domainAge'> {
  /** What the address and the page score by themselves. */
  pageScore: number;
}

/** Every honest site was new once: after its first month, age only adds to other signs. */
function pointsForAge(days: number, pageScore: number): number {
  if (days < 7) return 18;
  if (days < 30) return 12;
  return days < RISKY_DOMAIN_AGE_DAYS && pageScore >= SCORE_FROM.suspicious ? 6 : 0;
}

function ago(days: number): string {
  if (days === 0) return 'less than a day ago';
  return days === 1 ? 'only a day ago' : `only ${days} days ago`;
}

export const REGISTRATION_RULES: Rule<Registered>[] = [
  {
    id: 'new-domain',
    group: 'registration',
    test: ({ registration: { data }, domainAge, pageScore }) => {
      if (!data?.createdAt || domainAge === null) return null;
      const points = pointsForAge(domainAge, pageScore);
      if (points === 0) return null;
      return {
        points,
        description: `${data.domain} was registered ${ago(domainAge)}, and scams often use new names.`,
        evidence: `registered on ${data.createdAt.slice(0, 10)}${data.registrar ? ` through ${data.registrar}` : ''}`,
      };
    },
  },
  {
    id: 'domain-on-hold',
    group: 'registration',
    test: ({ registration: { data } }) => {
      const holds = data?.statuses.filter((status) => HOLD_STATUSES.includes(status)) ?? [];
      if (!data || holds.length === 0) return null;
      return {
        points: 15,
        description: `${data.domain} has been suspended, which happens after abuse or an unpaid bill.`,
        evidence: `status: ${holds.join(', ')}`,
      };
    },
  },
];
