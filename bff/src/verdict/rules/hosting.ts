import { isShortener } from '../../urls/shared-hosts';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

const SOFTWARE_FOLDER =
  /\/(?:wp-(?:includes|content)|\.well-known|wp-admin\/(?:css|js|images|includes|maint))\//i;
/** Their customers' pages cannot have a login of their own, so a password field is a survey for passwords. */
const NO_LOGINS =
  /^(?:docs\.google|forms\.office|sites\.google|form\.jotform|jotform|weebly|weeblysite|webflow|godaddysites|mystrikingly)\.\w+$|ipfs|dweb\.link|r2\.dev/;

const SIGN_IN_BUTTON =
  /^(?:log ?[io]n|sign ?[io]n|se connecter|connexion|anmelden|iniciar sesi[oó]n)$/i;
const WARNING =
  /(?:this|the|requested) (?:web ?site|site|page|link|short link|url|form|file)\b[^.]{0,50}\b(?:blocked|banned|suspended|disabled|taken down|removed|reported|flagged|identified)\b[^.]{0,50}(?:phishing|malicious|suspicious|unsafe|abuse|violati)|this form has been blocked|this file looks suspicious|detected a malicious form|this (?:link may be unsafe|page was banned)/i;

const SWITCHED_OFF = /\b(?:has been|was|is) (?:disabled|deactivated|deleted|suspended|blocked)\b/i;

export const HOSTING_RULES: Rule<Subject>[] = [
  {
    id: 'free-host',
    group: 'hosting',
    test({ address: { shared, host }, page, secrets, claim, imitation }) {
      const isBranded = claim?.isStrong ?? imitation?.isBaited;
      if (!shared) return null;
      // Builders forbid the word "password", so scams there label the field with anything else.
      const isMockLogin =
        shared.tenancy === 'subdomain' &&
        NO_LOGINS.test(shared.platform) &&
        page?.forms.some(({ fields }) => fields.length >= 2) &&
        page.buttons.some((button) => SIGN_IN_BUTTON.test(button));
      if (secrets.length === 0 && !isBranded && !isMockLogin) return null;
      // Employers and clubs do collect account and identity numbers by a form.
      const isPaperwork = !isMockLogin && secrets.every(({ kind }) => kind === 'identity');
      return {
        points: isBranded || (NO_LOGINS.test(shared.platform) && !isPaperwork) ? 25 : 5,
        description: `The site is on ${shared.platform}, where anyone can publish in minutes without saying who they are.`,
        evidence: host,
      };
    },
  },
  {
    id: 'host-warning',
    group: 'reputation',
    test({ page, address, secrets }) {
      if (!page || secrets.length > 0) return null;
      // Elsewhere, a longer page that says this is more likely to be explaining such warnings.
      const longest = address.shared?.tenancy === 'path' || isShortener(address.host) ? 1500 : 600;
      const warning =
        page.text.length < longest ? WARNING.exec(`${page.title}. ${page.text}`)?.[0] : undefined;
      if (!warning) return null;
      return {
        points: 45,
        description: 'The service that hosts this address has blocked it, or warns against it.',
        evidence: `text "${warning}"`,
      };
    },
  },
  {
    id: 'short-link-stopped',
    group: 'reputation',
    test({ page, address: { host, url }, script }) {
      if (!page || !isShortener(host) || url.pathname === '/') return null;
      const { title, text, meta } = page;
      const leadsOn = meta.has('refresh') || /location\.(?:replace|href)|location ?=/.test(script);
      const notice = text.length < 600 ? SWITCHED_OFF.exec(text)?.[0] : undefined;
      const isEmpty = title === '' && text === '' && !leadsOn;
      if (!(notice ?? isEmpty) || WARNING.test(`${title}. ${text}`)) return null;
      return {
        points: 35,
        description:
          'The short link has been switched off, as happens when one is abused or has expired.',
        evidence: notice ? `text "${notice}"` : `an empty page on ${host}`,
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
