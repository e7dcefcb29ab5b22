import { wordsOf } from '../../brands/words';
import type { Address } from '../address';
import { claimedIn } from '../brand/page-claim';
import { isAboutScams } from '../brand/page-kind';
import { BAIT } from '../brand/name-imitation';
import type { Rule } from '../rule';
import type { Subject } from '../subject';
import { SECRET_NAMES } from './harvesting';

/** What is typed into these goes to a spreadsheet or a mailbox, and nothing there can check a password. */
const FORM_SERVICE =
  /(?<!plat)form|survey|^(?:docs\.google\.com|tally\.so|wufoo\.com|fillout\.com)$/;

const DOCUMENTATION_HOST =
  /^(?:gitbook\.io|readthedocs\.io|readme\.io|mintlify\.app|notion\.site|telegra\.ph|sites\.google\.com)$/;
const ACCOUNT =
  /\b(?:bank(?:ing)?|account|wallet|mailbox|webmail|konto|compte|cuenta|conta|messagerie)\b/i;
const CHORE =
  /\b(?:(?:re-?)?verif\w+|(?:re-?)?validat\w+|re-?activat\w+|unlock|restore|recovery|suspen\w+|deactivat\w+|upgrade|security (?:update|check)|log ?in|bestätig\w+|vérifi\w+)\b/i;

/** A payroll office may verify a bank account by a form. Nobody runs one of these with it. */
const NEVER_A_FORM = /\b(?:banking|portal|wallet|mailbox|webmail|suspen\w+|deactivat\w+)\b/i;

export function formServiceOf({ shared }: Address): string | undefined {
  return shared && FORM_SERVICE.test(shared.platform) ? shared.platform : undefined;
}

function headlineOf({ page }: Subject): string {
  return page && !isAboutScams(page)
    ? [...new Set([page.title, ...page.headings.slice(0, 2)])].join('. ')
    : '';
}

/** Scams that borrow the good name of a form builder or a documentation host. */
export const FORM_SERVICE_RULES: Rule<Subject>[] = [
  {
    id: 'secret-on-form-service',
    group: 'harvesting',
    test({ address, secrets, secretForms }) {
      const platform = formServiceOf(address);
      // Honest forms there ask for identity numbers, and take payments.
      const secret = secrets.find(({ kind }) => kind !== 'identity' && kind !== 'card');
      // A form may be locked with a password of its own, which comes with no user name.
      const isLock =
        secret?.kind === 'password' && secretForms.every(({ fields }) => fields.length === 1);
      if (!platform || !secret || isLock) return null;
      return {
        points: 45,
        description: `A form on ${platform} asks for ${SECRET_NAMES[secret.kind]}. Whoever made the form can read it, and no real service asks this way.`,
        evidence: `field "${secret.prompt || secret.name}"`,
      };
    },
  },
  {
    id: 'account-chore-on-form-service',
    group: 'impersonation',
    test(subject) {
      const platform = formServiceOf(subject.address);
      const headline = headlineOf(subject);
      if (!platform || !ACCOUNT.test(headline) || !CHORE.test(headline)) return null;
      return {
        points: NEVER_A_FORM.test(headline) || subject.secrets.length > 0 ? 50 : 30,
        description: `The page poses as a service's own page for its accounts, but is a form on ${platform} that anyone can make.`,
        evidence: `heading "${headline}"`,
      };
    },
  },
  {
    id: 'brand-on-documentation-host',
    group: 'impersonation',
    test(subject) {
      const { address, page } = subject;
      if (!page || !address.shared || !DOCUMENTATION_HOST.test(address.shared.platform))
        return null;
      const words = wordsOf(page.title);
      // A project's own manual may explain a wallet. A scam's title begins with the brand, and a chore.
      const named = claimedIn(words, address.catalogue).find(
        ({ brand, start }) => start === 0 && !address.landlords.includes(brand),
      );
      const chore =
        named &&
        words
          .slice(named.end, named.end + 2)
          .find((word) => BAIT.test(word) || /^(?:extension|official)$/.test(word));
      if (
        !named ||
        !chore ||
        !headlineOf(subject) ||
        /\b(?:api|sdk|integrat\w+|plugin|library|tutorial)\b/i.test(page.title)
      )
        return null;
      return {
        points: 35,
        description: `The page presents itself as ${named.brand.name}'s, but is on ${address.shared.platform}, where anyone can publish.`,
        evidence: `title "${page.title}"`,
        brand: named.brand,
      };
    },
  },
];
