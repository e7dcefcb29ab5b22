import { wordsOf } from '../../brands/words';
import { claimedIn } from '../brand/page-claim';
import { isAboutScams } from '../brand/page-kind';
import type { Rule } from '../rule';
import { ownCodeOf, type Subject } from '../subject';

const HUMAN_CHECK =
  /captcha|not a (?:ro)?bot|(?:are|re) (?:a )?human|human verification|verification steps|kein roboter|pas un robot|no soy un robot|não sou um robô|не робот/i;
const OPEN_PROMPT =
  /(?:\bwin(?:dows)?|⊞)(?: (?:key|button|logo|taste))*\W{0,6}(?:\+|and)\W{0,3}[RX]\b|(?:press|hold|key)\W{0,6}\+ ?R\b|\bopen (?:the |a )?(?:run (?:dialog|box|window)|terminal|powershell)/i;
const PASTE = /(?:ctrl|control|strg|cmd|command|⌘)\W{0,3}V\b|\bpaste\b/i;
const PRESS_ALLOW = /(?:click|press|tap)(?: on)?(?: the)? \W?allow\b/i;
const COPIES = /clipboard\.writeText|execCommand\(\s*["'`]copy/;
const COMMAND = /\b(?:powershell|mshta|msiexec|certutil|cmd(?:\.exe)? \/[ck])\b|\| ?(?:ba|z)?sh\b/i;

const ACCOUNT_TALK =
  /\b(?:log ?[io]n|sign ?in|verify|verification|webmail|mailbox|voice ?mail|(?:mail|account|server|system) (?:update|upgrade)|se connecter|messagerie|anmelden|iniciar sesi[oó]n)\b/i;
const EXERCISE = /\b(?:demo|tutorial|example|guide|how to|portfolio|engineer|developer|api|sdk)\b/i;
const SIGN_ON_PROVIDER = /^(?:Google|GitHub)$/;
const SUMMONS =
  /click (?:here|below|the [\w ]{0,24}(?:button|link))[\w ]{0,12} to (?:up\w*(?:ate|grade)|verify|validate|re-?activate|restore|unlock|sign ?in|log ?in)|unusual activity on your account|your (?:account|page|mailbox) (?:has been|will be) (?:\w+ly )?(?:disabled|locked|restricted|deactivated)|(?:mettre [aà]|mise [aà]) jour (?:de )?(?:vos informations|votre compte)|nouveau message vocal/i;

const SHORT_PAGE = 1500;
const NOTICE = 600;

/** Pages that ask for no secret themselves, and talk the visitor into the next step. */
export const PRETEXT_RULES: Rule<Subject>[] = [
  {
    id: 'fake-captcha',
    group: 'impersonation',
    test(subject) {
      const { page } = subject;
      if (!page) return null;
      const script = ownCodeOf(subject);
      const isArmed = COPIES.test(script) && COMMAND.test(script);
      const text = [page, ...page.frames].map((shown) => shown.text.slice(0, 5000)).join(' ');
      if (!isArmed && (text.length > SHORT_PAGE || isAboutScams(page))) return null;
      const step = OPEN_PROMPT.exec(text)?.[0];
      if (!step || !PASTE.test(text) || !HUMAN_CHECK.test(`${page.title} ${text}`)) return null;
      return {
        points: isArmed ? 70 : 60,
        description:
          'The page poses as a check for robots, and tells the visitor to paste a command into their own computer.',
        evidence: `text "${step}"`,
      };
    },
  },
  {
    id: 'notification-bait',
    group: 'impersonation',
    test({ page }) {
      const text = page && page.text.length < NOTICE && !isAboutScams(page) ? page.text : '';
      const step = HUMAN_CHECK.test(text) ? PRESS_ALLOW.exec(text)?.[0] : undefined;
      if (!step) return null;
      return {
        points: 50,
        description:
          'The page poses as a check for robots, to get leave to send the visitor notifications.',
        evidence: `text "${step}"`,
      };
    },
  },
  {
    id: 'brand-notice-on-free-host',
    group: 'impersonation',
    test({ page, address, claim, secrets, goesByOwnName }) {
      if (!page || !address.shared || claim?.isStrong || page.text.length > NOTICE) return null;
      // The body of a page with a form names its sign-on providers, and a long one names anybody.
      const said =
        page.text.length < 200 && secrets.length === 0 && !goesByOwnName ? page.text : '';
      const notice = [page.title, said].find((text) => ACCOUNT_TALK.test(text));
      if (!notice || EXERCISE.test(`${page.title} ${said}`) || isAboutScams(page)) return null;

      const named = claimedIn(wordsOf(notice), address.catalogue).find(
        ({ brand, isOrdinary }) =>
          !address.landlords.includes(brand) &&
          !SIGN_ON_PROVIDER.test(brand.name) &&
          (!isOrdinary || /\bmail\b/i.test(notice)),
      );
      if (!named) return null;
      return {
        points: 30,
        description: `The page speaks of an account with ${named.brand.name}, but is on ${address.shared.platform}, where anyone can publish.`,
        evidence: `text "${notice}"`,
        brand: named.brand,
      };
    },
  },
  {
    id: 'account-pretext',
    group: 'harvesting',
    test({ page, secrets }) {
      if (!page || secrets.length > 0 || page.text.length > SHORT_PAGE || page.links.length > 10)
        return null;
      const summons = SUMMONS.exec(`${page.title} ${page.text}`)?.[0];
      if (!summons || isAboutScams(page)) return null;
      return {
        points: 15,
        description: 'The page is little more than a call to see to an account.',
        evidence: `text "${summons}"`,
      };
    },
  },
];
