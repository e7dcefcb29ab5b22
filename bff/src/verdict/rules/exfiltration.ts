import { maskSecrets } from '../../urls/secrets';
import { addressFrom } from '../address';
import type { Rule } from '../rule';
import { ownCodeOf, type Subject } from '../subject';

/** The last two are Telegram's and Discord's addresses in Base64. */
const CHAT_BOT =
  /api\.telegram\.org\\?\/bot|discord(?:app)?\.com\\?\/api\\?\/webhooks|hooks\.slack\.com|aHR0cHM6Ly9hcGkudGVsZWdyYW0ub3Jn|aHR0cHM6Ly9kaXNjb3JkLmNvbS9hcGkvd2ViaG9va3/i;
export const FORM_RELAY =
  /\b(?:formspree\.io|formsubmit\.co|getform\.io|submit-form\.com|formcarry\.com|usebasin\.com|web3forms\.com|staticforms\.xyz|herotofu\.com|formspark\.io|actionforms\.io|nocodeform\.io|webhook\.site|pipedream\.net|script\.google\.com\/macros|api\.emailjs\.com)|emailjs\.send|^mailto:/i;
const SENDS_SECRET = /pass(?!ive|enger|ed\b)|pwd|card[\W_]?n|cv[vc]|phrase|seed|mnemonic|\botp/i;

const READS_SECRET =
  /(?:pass|pwd|cv[vc]|phrase|seed|mnemonic)[\w"'`\])]{0,20}\.val|\.get\(["'`](?:pass|pwd)|(?:\$\{|\+ ?)(?:pass|pwd)/i;
/** Nobody names these in a site's code but to post to them. */
const KITS_OWN = /telegram|discord|^aHR0/i;
const NEAR = { inOwnCode: 3000, inShared: 400 };

/** A site's contact form may use the same service as a scam, so the script must handle a secret nearby. */
function sentTo(service: RegExp, subject: Subject): string | undefined {
  const { secretForms, secrets, claim, imitation } = subject;
  // Job and booking forms ask for an identity number, and are rightly sent to a mailbox.
  if (!secrets.some(({ kind }) => kind !== 'identity' || (claim ?? imitation))) return undefined;
  // A form service's own login posts to that service.
  if (service.test(subject.address.domain) && !subject.address.shared) return undefined;
  const posted = secretForms.map(({ action }) => service.exec(action ?? '')?.[0]).find(Boolean);
  if (posted) return `form action ${posted}`;
  const inOwnCode = callNear(service, SENDS_SECRET, ownCodeOf(subject), NEAR.inOwnCode);
  // An external script serves a whole site, so its contact form may stand beside its login's code.
  const call =
    callNear(service, SENDS_SECRET, subject.script, NEAR.inOwnCode) ??
    (inOwnCode && KITS_OWN.test(inOwnCode) ? inOwnCode : undefined) ??
    subject.allScripts
      .map((code) => callNear(service, READS_SECRET, code, NEAR.inShared))
      .find(Boolean);
  return call && `script "${call}"`;
}

function callNear(
  service: RegExp,
  secret: RegExp,
  code: string,
  reach: number,
): string | undefined {
  const call = service.exec(code);
  const around = call ? code.slice(Math.max(0, call.index - reach), call.index + reach) : '';
  return secret.test(around) ? call?.[0] : undefined;
}

function serviceRule(
  id: string,
  service: RegExp,
  points: number,
  description: string,
): Rule<Subject> {
  return {
    id,
    group: 'exfiltration',
    test(subject) {
      const evidence = sentTo(service, subject);
      return evidence ? { points, description, evidence } : null;
    },
  };
}

/** Where the secrets that a page collects are sent. */
export const EXFILTRATION_RULES: Rule<Subject>[] = [
  serviceRule(
    'posts-to-chat-bot',
    CHAT_BOT,
    55,
    'The secrets typed into the page are sent to a chat bot, not to a service that could check them.',
  ),
  serviceRule(
    'posts-to-form-relay',
    FORM_RELAY,
    50,
    "The secrets typed into the page are forwarded to somebody's mailbox, not to a service that could check them.",
  ),
  {
    id: 'form-posts-elsewhere',
    group: 'exfiltration',
    test({ secretForms, address, claim, mismatch }) {
      for (const { action } of secretForms) {
        const to = action ? addressFrom(action, address.url.href, address.catalogue) : null;
        if (
          !to ||
          to.domain === address.domain ||
          to.label === address.label ||
          to.owners.length > 0 ||
          mismatch?.brand.domains.includes(to.domain)
        )
          continue;
        return {
          points: claim || to.isIp ? 20 : 6,
          description: `What is typed into the form goes to another site, ${to.host}.`,
          evidence: `form action ${maskSecrets(to.url.href)}`,
        };
      }
      return null;
    },
  },
];
