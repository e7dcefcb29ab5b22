import type { Rule } from '../rule';
import type { Subject } from '../subject';

const SOFTWARE_FOLDER =
  /\/(?:wp-(?:includes|content)|\.well-known|wp-admin\/(?:css|js|images|includes|maint))\//i;
/** Their customers' pages cannot have a login of their own, so a password field is a survey for passwords. */
const NO_LOGINS =
  /^(?:docs\.google|forms\.office|sites\.google|form\.jotform|jotform|weebly|weeblysite|webflow|godaddysites|mystrikingly)\.\w+$|ipfs|dweb\.link|r2\.dev/;

export const HOSTING_RULES: Rule<Subject>[] = [
  {
    id: 'free-host',
    group: 'hosting',
    test({ address: { shared, host }, secrets, claim, imitation }) {
      const isBranded = claim?.isStrong ?? imitation?.isBaited;
      if (!shared || (secrets.length === 0 && !isBranded)) return null;
      return {
        points: isBranded || NO_LOGINS.test(shared.platform) ? 25 : 5,
        description: `The site is on ${shared.platform}, where anyone can publish in minutes without saying who they are.`,
        evidence: host,
      };
    },
  },
  {
    id: 'hidden-in-site-software',
    group: 'hosting',
    test({ address, secrets }) {
      const folder =
        secrets.length > 0 ? SOFTWARE_FOLDER.exec(address.url.pathname)?.[0] : undefined;
      if (!folder) return null;
      return {
        points: 25,
        description:
          "The form sits among the site's program files, where intruders hide their pages.",
        evidence: `path ${folder}`,
      };
    },
  },
];
