import type { Rule } from '../rule';
import type { Subject } from '../subject';
import { SECRET_NAMES } from './harvesting';

/** Pages that pass themselves off as a brand's. */
export const IMPERSONATION_RULES: Rule<Subject>[] = [
  {
    id: 'brand-impersonation',
    group: 'impersonation',
    test({ claim, secrets: [secret], address }) {
      if (!claim || !secret) return null;
      return {
        points: claim.isStrong ? 62 : 35,
        description: `The page poses as ${claim.brand.name} and asks for ${SECRET_NAMES[secret.kind]}, but ${address.site} is not a ${claim.brand.name} site.`,
        evidence: claim.signs.join('; '),
        brand: claim.brand,
      };
    },
  },
  {
    id: 'brand-on-foreign-domain',
    group: 'impersonation',
    test({ claim, secrets, page, address }) {
      if (!claim?.isStrong || secrets.length > 0) return null;
      const asksWho = page?.forms.some(({ fields }) => fields.some(({ kind }) => kind === 'user'));
      return {
        points: asksWho ? 45 : 20,
        description: `The page presents itself as ${claim.brand.name}, but ${address.site} is not a ${claim.brand.name} site.`,
        evidence: claim.signs.join('; '),
        brand: claim.brand,
      };
    },
  },
];
