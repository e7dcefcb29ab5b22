// Honest mail is full of links that nobody wants scanned, and opening one may unsubscribe its recipient.
import { baseDomainOf } from '../../urls/host';
import { BAIT, LEGAL, POINTERS, PREFERENCES, UNSUBSCRIBE } from './routine-words';

export const UNSUBSCRIBES = 'It is an unsubscribe link, and opening it may act for the recipient.';

const KINDS = [
  { why: UNSUBSCRIBES, phrases: phrasesOf(UNSUBSCRIBE), mostWords: 10 },
  {
    why: "It changes the recipient's mail preferences.",
    phrases: phrasesOf(PREFERENCES),
    mostWords: 5,
  },
  { why: 'It is a privacy policy or legal notice.', phrases: phrasesOf(LEGAL), mostWords: 4 },
];
const BAIT_PHRASES = phrasesOf(BAIT);
const POINTER_PHRASES = new Set(['', ...phrasesOf(POINTERS)]);
const SOCIAL_NETWORKS = new Set(
  ['facebook', 'instagram', 'twitter', 'x', 'linkedin', 'youtube', 'tiktok', 'pinterest'].map(
    (name) => `${name}.com`,
  ),
);
const PROFILE_PATH = /^(?:\/(?:company|showcase|channel|user|c))?(?:\/@?[\w.-]+)?\/?$/;
const SOCIAL_REDIRECT = /redir|slink|\.php/i;

/** Why this link of a message is routine, or null if it may be the message's point. */
export function whyRoutine(url: URL, text: string, beside: string): string | null {
  const label = folded(text);
  const isPointer = POINTER_PHRASES.has(label) || text.includes(url.hostname);
  const words = isPointer ? folded(beside) : label;
  if (BAIT_PHRASES.some((phrase) => words.includes(phrase))) return null;
  if (isSocialProfile(url, label)) return 'It is a profile on a social network.';

  const count = words.split(' ').length;
  const kind = KINDS.find(
    ({ why, phrases, mostWords }) =>
      (count <= mostWords || (isPointer && why === UNSUBSCRIBES)) &&
      phrases.some((phrase) => words.includes(phrase)),
  );
  return kind?.why ?? null;
}

function isSocialProfile({ hostname, pathname, search }: URL, label: string): boolean {
  const site = baseDomainOf(hostname);
  if (!SOCIAL_NETWORKS.has(site) || hostname.replace(/^www\./, '') !== site) return false;
  if (!PROFILE_PATH.test(pathname) || SOCIAL_REDIRECT.test(pathname)) return false;
  if (/http|[?&]v=/i.test(search)) return false;
  const words = label.split(' ');
  return label === '' || words.includes('follow') || words.includes(site.replace('.com', ''));
}

function phrasesOf(list: string): string[] {
  return list.split(',').map(folded);
}

function folded(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}
