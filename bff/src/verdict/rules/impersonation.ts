import type { Brand } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import type { Address } from '../address';
import { claimedIn } from '../brand/page-claim';
import { asksWhoFirst } from '../brand/page-kind';
import { likeness } from '../brand/resemblance';
import type { Rule } from '../rule';
import type { Subject } from '../subject';
import { SECRET_NAMES } from './harvesting';

const WORTH_A_WORD = 2;
const MISSPELT = 0.62;

function whyNot({ name, names, domains: [home] }: Brand, { domain, shared }: Address): string {
  if (names.length > 0)
    return `${domain} is not ${/^[aeio]/i.test(name) ? 'an' : 'a'} ${name} site`;
  if (home) return `it is on ${domain} and not on ${home}`;
  return shared
    ? `it is on ${shared.platform}, where anyone can publish`
    : `${domain} has nothing to do with that name`;
}

/** Pages that pass themselves off as a brand's. */
export const IMPERSONATION_RULES: Rule<Subject>[] = [
  {
    id: 'brand-impersonation',
    group: 'impersonation',
    test({ claim, secrets: [secret], address }) {
      if (!claim || !secret) return null;

      return {
        points: claim.isStrong ? 62 : 35,
        description: `The page poses as ${claim.brand.name} and asks for ${SECRET_NAMES[secret.kind]}, but ${whyNot(claim.brand, address)}.`,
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
      const isOdd = !mismatch.isExplained && mismatch.weight > WORTH_A_WORD;
      return {
        points: isOdd ? 15 : 5,
        description: `The page asks for ${SECRET_NAMES[secret.kind]} in the name of ${mismatch.brand.name}, but is on ${address.domain}.${isOdd ? '' : ' That may be a service that it uses.'}`,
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
          const isImitated = (isMisspelt && (!isOrdinary || address.shared !== null)) || isBorrowed;
          return isImitated && !address.landlords.includes(brand);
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
      const isLogin = page !== null && asksWhoFirst(page);
      if (!claim || !(claim.isStrong || isLogin) || secrets.length > 0) return null;
      const asksWho = page?.forms.some(({ fields }) => fields.some(({ kind }) => kind === 'user'));
      return {
        points: claim.isStrong && asksWho ? (isLogin ? 50 : 45) : 20,
        description: `The page presents itself as ${claim.brand.name}, but ${whyNot(claim.brand, address)}.`,
        evidence: claim.signs.join('; '),
        brand: claim.brand,
      };
    },
  },
];
