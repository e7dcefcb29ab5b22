// A fact and a query's value pass through the same function, so that every spelling of a value meets the others.
import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import type { SearchField } from '@phishdown/contract';
import { storableText } from '@phishdown/db';
import ipaddr from 'ipaddr.js';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { withoutBrackets } from '../../platform/ip-host';
import { hostnameOf } from '../../urls/host';
import { hasOverlongHost } from '../../urls/overlong-host';
import { refang } from '../../urls/parse-target';
import { maskSecrets } from '../../urls/secrets';
import { botsIn } from '../../verdict/named-channels';
import { SCALES, type Scale } from './terms';

/** How a field's values are compared. A `code` is found only whole or by its beginning. */
export const KINDS = {
  domain: 'host',
  host: 'host',
  form: 'host',
  url: 'url',
  ip: 'ip',
  asn: 'code',
  country: 'code',
  verdict: 'code',
  cert: 'code',
  hash: 'code',
  favicon: 'code',
  network: 'words',
  issuer: 'words',
  registrar: 'words',
  title: 'words',
  brand: 'words',
  kit: 'words',
  finding: 'name',
  bot: 'name',
  wallet: 'name',
  phone: 'name',
  score: 'number',
  date: 'number',
} as const satisfies Record<SearchField, string>;

/** In UTF-16 units. Only this much of a value is compared. */
const LONGEST_KEY = 300;
/** Scripts that put no space between words. Each of their characters counts as one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/gu;
export const SCHEME = /^https?:\/\//i;

const WHOLE_READERS: Partial<Record<SearchField, (value: string) => string>> = {
  domain: hostKey,
  host: hostKey,
  form: (value) => (isMailbox(value) ? refang(value).replace(/^mailto:/i, '') : hostKey(value)),
  url: urlKey,
  ip: (value) => addressIn(value)?.toString() ?? value,
  bot: (value) => botsIn(value)[0] ?? value,
  phone: (value) => parsePhoneNumberFromString(value, 'US')?.number ?? value,
};

/** A whole value in its one spelling. */
export function keyOf(field: SearchField, value: string): string {
  return partKeyOf(field, WHOLE_READERS[field]?.(value.trim()) ?? value);
}

/** The same for a piece of a value. It has spaces only between words. */
export function partKeyOf(field: SearchField, piece: string): string {
  const text = storableText(piece);
  const key = KINDS[field] === 'words' ? wordsIn(text) : codeIn(field, text.toLowerCase());
  return key.slice(0, LONGEST_KEY).toWellFormed().trim();
}

/** An IP address in any spelling. IPv4 that is wrapped in IPv6 is unwrapped. */
export function addressIn(text: string): ipaddr.IPv4 | ipaddr.IPv6 | null {
  const bare = withoutBrackets(refang(text));
  return isIP(bare) && ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

export function numberOfAddress(address: ipaddr.IPv4 | ipaddr.IPv6): [Scale, bigint] {
  const hex = Buffer.from(address.toByteArray()).toString('hex');
  return [SCALES[address.kind()], BigInt(`0x${hex}`)];
}

export function isMailbox(text: string): boolean {
  return /^(?:mailto:)?[^@/:]+@[^@/:]+$/i.test(refang(text));
}

function codeIn(field: SearchField, text: string): string {
  const code = text.replace(/\s+/g, '');
  if (field === 'asn') return code.replace(/^(?:asn?)?0*(?=\d)/, '');
  if (field === 'phone') return code.replace(/[().-]/g, '');
  return KINDS[field] === 'code' ? code.replace(/^sha-?256[:=]|:/g, '') : code;
}

function wordsIn(text: string): string {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}'’]/gu, '')
    .normalize('NFC');
  const words = plain.replace(UNSPACED, ' $& ').match(/[\p{L}\p{N}\p{M}]+/gu);
  return words?.join(' ') ?? plain.replace(/\s+/g, '');
}

function hostKey(value: string): string {
  const address = addressIn(value);
  if (address) return address.toString();
  const text = refang(value).replace(/^\.|\.$/g, '');
  if (hasOverlongHost(text) || text.length > 2000) return text;
  // A bare number would be read as an IPv4 address.
  if (/^[\w.-]*$/.test(text)) return text;
  const name = hostnameOf(SCHEME.test(text) ? text : `http://${text}`) || domainToASCII(text);
  return addressIn(name)?.toString() ?? (name || text);
}

/** Without its scheme, and with its secrets masked as they are in the index. */
function urlKey(value: string): string {
  const text = refang(value);
  const isWhole = SCHEME.test(text) && !hasOverlongHost(text) && URL.canParse(text);
  return maskSecrets(isWhole ? new URL(text).href : text).replace(SCHEME, '');
}
