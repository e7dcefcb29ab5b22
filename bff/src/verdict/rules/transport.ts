import type { Evidence } from '../../evidence/types';
import type { Rule } from '../rule';

export const TRANSPORT_RULES: Rule<Evidence>[] = [
  {
    id: 'invalid-certificate',
    group: 'transport',
    test: ({ certificate: { data } }) =>
      data?.problem
        ? {
            points: 12,
            description: `The site's certificate is invalid. ${data.problem}`,
            evidence: `issued to ${data.subject} by ${data.issuer}, valid until ${data.validTo.slice(0, 10)}`,
          }
        : null,
  },
];
