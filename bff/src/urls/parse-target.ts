import { formatNumber, MAX_URL_LENGTH } from '@phishdown/contract';
import { isIpHost } from '../platform/ip-host';
import { hasOverlongHost } from './overlong-host';

/** Its message is a sentence for the person who pasted the text. */
export class InvalidTarget extends Error {}

const WRAPPERS = new Map(
  ['""', "''", '``', '<>', '()', '[]', '{}', '“”', '‘’', '«»', '„“'].map((pair) => [
    pair.charAt(0),
    pair.charAt(1),
  ]),
);
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
const HOST_AND_PORT = /^[^/?#:]+:\d+(?:[/?#]|[.,;!]*$)/;
const USER_AND_PASSWORD = /^(?!mailto:|sip:|xmpp:)[^/?#:]+:[^/?#@]+@/i;
// A line may break inside a long path, but not between two names.
const SECOND_ADDRESS = /\s(?:https?:\/\/|www\.)|^[^/\s]*(?:\/\/[^/\s]*)?\/?[\r\n]\s*[\w-]+\.[a-z]/i;
const DNS_NAME = /^[a-z\d_-]{1,63}(?:\.[a-z\d_-]{1,63})*$/;
const MAX_HOST_LENGTH = 253;
const NOT_A_NAME = 'That is not the name of a site, such as example.com.';

export interface Target {
  url: URL;
  /** The text named no scheme, so that of `url` is only our guess. */
  isSchemeAssumed: boolean;
}

/** Turns one address, however it is spelt, into the http or https URL that it means. */
export function parseTarget(pasted: string): URL {
  return readTarget(pasted).url;
}

export function readTarget(pasted: string): Target {
  checkLength(pasted);
  const text = refang(unwrap(pasted.replace(INVISIBLE, '')));
  if (text === '') throw new InvalidTarget('Enter the address to scan.');
  if (SECOND_ADDRESS.test(text)) {
    throw new InvalidTarget(
      'That is more than one address, or has words before it. Paste just one.',
    );
  }

  if (isMailbox(text)) {
    throw new InvalidTarget(
      'That is an e-mail address. Paste a link, such as one from the message.',
    );
  }

  const { url, typedScheme } = parseWithScheme(text);
  if (!isIpHost(url.hostname)) {
    const name = url.hostname.split('.').filter(Boolean).join('.');
    url.hostname = name;
    const isWord = !typedScheme && !name.includes('.') && name !== 'localhost';
    const isName = DNS_NAME.test(name) && name.length <= MAX_HOST_LENGTH && url.hostname === name;
    if (isWord || !(isName || isIpHost(url.hostname))) {
      throw new InvalidTarget(NOT_A_NAME);
    }
  }
  checkLength(url.href);
  return { url, isSchemeAssumed: !typedScheme };
}

/** A scheme, password, port, path or query makes `name@host` a link, as in `bank.example@bad.example/login`. */
function isMailbox(text: string): boolean {
  const word = text.split(/\s/).find((each) => each.includes('@', 1)) ?? '';
  return word !== '' && !/[/\\?#]/.test(text) && !word.includes(':');
}

function checkLength(text: string): void {
  if (text.length > MAX_URL_LENGTH) {
    const limit = formatNumber(MAX_URL_LENGTH);
    throw new InvalidTarget(`The address is longer than ${limit} characters.`);
  }
}

/** Removes what surrounds an address in a message: spaces, quotes, brackets, Markdown. */
function unwrap(pasted: string): string {
  let text = pasted.trim();
  for (;;) {
    const closer = WRAPPERS.get(text.charAt(0));
    const end = closer ? text.lastIndexOf(closer) : -1;
    if (end < 1 || !/^[.,;:!?]*$/.test(text.slice(end + 1)) || isBareIpv6(text)) break;
    text = text.slice(1, end).trim();
  }
  text = /^\[[^\]]*\]\((\S+)\)$/.exec(text)?.[1] ?? text;
  // Slack writes a link as <address|label>.
  return withoutStrayCloser(pasted.trim().startsWith('<') ? text.replace(/\|[^|/]*$/, '') : text);
}

/** A selection often takes in the bracket or quote that closed the sentence. */
function withoutStrayCloser(text: string): string {
  const [, rest = '', closer] = /^(.*)([)\]>"”»])[.,]?$/s.exec(text) ?? [];
  const opener = [...WRAPPERS].find(([, end]) => end === closer)?.[0];
  return opener && !rest.includes(opener) ? rest : text;
}

function isBareIpv6(text: string): boolean {
  return /^\[[\da-f:.]+\]$/i.test(text) && URL.canParse(`http://${text}`);
}

/** Undoes the spellings that analysts use to make a link unclickable. */
export function refang(text: string): string {
  if (/^https?:\/\/(?!http)[^[({\\]*$/i.test(text)) return text;
  return text
    .replace(/ ?[[({] ?(?:\.|dot) ?[\])}] ?/gi, '.')
    .replace(/\[(:\/\/|:|\/|@)\]/g, '$1')
    .replace(/^[^/?#]*(?:\/\/[^/?#]*)?/, (origin) => origin.replaceAll('\\.', '.'))
    .replace(/^h(?:xx|\*\*|tt|tx|xt)p(?:(s)|\[(s)\])?(?::|;?(?=\/\/))/i, 'http$1$2:')
    .replace(/^(?:https?:\/\/)+(?=https?:\/\/)/i, '');
}

function parseWithScheme(text: string): { url: URL; typedScheme: boolean } {
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(text)?.[1]?.toLowerCase();
  const typedScheme = scheme === 'http' || scheme === 'https';
  if (scheme && !typedScheme && !HOST_AND_PORT.test(text) && !USER_AND_PASSWORD.test(text)) {
    throw new InvalidTarget(
      `Only http and https addresses can be scanned, not ${scheme.slice(0, 20)}.`,
    );
  }
  // A sentence's punctuation can only be told from the address when no path comes before it.
  const bare = text
    .replace(/^((?:https?:\/\/)?[^/?#,;!]+)[,;!]+$/i, '$1')
    .replace(/^((?:https?:\/\/)?[^/?#:]+:\d+)\.$/i, '$1');
  const absolute = typedScheme
    ? bare
    : `${/^[^/?#]+:80(?![^/?#])/.test(bare) ? 'http' : 'https'}://${bare}`;
  if (hasOverlongHost(absolute)) throw new InvalidTarget(NOT_A_NAME);
  if (!URL.canParse(absolute)) throw new InvalidTarget('That cannot be read as a web address.');
  return { url: new URL(absolute), typedScheme };
}
