import { wordsOf } from '../../brands/words';
import { claimedIn } from '../brand/page-claim';
import { likeness } from '../brand/resemblance';
import type { Rule } from '../rule';
import type { Subject } from '../subject';
import { SECRET_NAMES } from './harvesting';

const WORTH_A_WORD = 2;
const MISSPELT = 0.62;

/** Pages that pass themselves off as a brand's. */
export const IMPERSONATION_RULES: Rule<Subject>[] = [
  {
    id: 'brand-impersonation',
    group: 'impersonation',
    test({ claim, secrets: [secret], address }) {
      if (!claim || !secret) return null;
      const { name, names, domains } = claim.brand;
      const whyNot =
        names.length > 0
          ? `${address.domain} is not a ${name} site`
          : domains[0]
            ? `it is on ${address.domain} and not on ${domains[0]}`
            : `${address.domain} has nothing to do with that name`;
      return {
        points: claim.isStrong ? 62 : 35,
        description: `The page poses as ${name} and asks for ${SECRET_NAMES[secret.kind]}, but ${whyNot}.`,
        evidence: claim.signs.join('; '),
        brand: claim.brand,
      };
    },
  },
  {
    id: 'login-away-from-home',
    group: 'hosting',
    test({ claim, mismatch, secrets: [secret], address }) {
      if (claim || !secret || !mismatch || mismatch.weight < WORTH_A_WORD) return null;
      return {
        points: 5,
        description: `The page asks for ${SECRET_NAMES[secret.kind]} in the name of ${mismatch.brand.name}, on ${address.domain}. That may be a service which it uses.`,
        evidence: mismatch.signs.join('; '),
      };
    },
  },
  {
    id: 'brand-in-name-and-title',
    group: 'impersonation',
    test({ page, address, imitation, claim }) {
      const host = `${address.subdomain}${address.label}`.replace(/[^a-z\d]/g, '');
      const named = claimedIn(wordsOf(page?.title ?? ''), address.catalogue).find(
        ({ brand, key, isOrdinary }) => {
          const isMisspelt =
            key.length >= 6 && !host.includes(key) && likeness(host, key) >= MISSPELT;
          const isBorrowed =
            imitation?.brand === brand &&
            (imitation.isBaited || address.shared !== null || claim?.isStrong);
          return (isMisspelt && (!isOrdinary || address.shared !== null)) || isBorrowed;
        },
      );
      if (!named || !page) return null;
      return {
        points: 30,
        description: `Both the site's name and the page's title imitate ${named.brand.name}.`,
        evidence: `${address.host}; title "${page.title}"`,
        brand: named.brand,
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
        description: `The page presents itself as ${claim.brand.name}, but ${address.domain} is not a ${claim.brand.name} site.`,
        evidence: claim.signs.join('; '),
        brand: claim.brand,
      };
    },
  },
];
