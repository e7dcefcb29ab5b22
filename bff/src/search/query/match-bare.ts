// What a value means when no field stands before it.
import type { SearchField } from '@phishdown/contract';
import { refang } from '../../urls/parse-target';
import { botsIn } from '../../verdict/named-channels';
import { anyOf, anyTerm, type Filter } from '../index/filter';
import { isMailbox, keyOf, SCHEME } from '../index/keys';
import { TERMS } from '../index/terms';
import { matchValue } from './match-value';
import type { Value } from './parse';
import { addressSpan } from './spans';

const HASH = /^(?:[\da-f]{64}|(?:[\da-f]{2}:){31}[\da-f]{2})$/i;
const HASH_PREFIX = /^[\da-f]{8,63}$/i;
const WALLET = /^(?:0x[\da-f]{6,40}|(?:bc1|ltc1|[13t])[a-z\d]{25,70})$/i;
const PHONE = /^(?:tel:)?\+?[\d ().-]{7,20}$/i;
const CIDR_LIKE = /^(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]*:[\da-f:]*:[\da-f]*)\/\d+$/i;
const LINK = /^(?:https?:\/\/)?([^\s/?#]+)([/?#]\S*)?$/i;

export function matchBare(typed: Value, now: Date): Filter {
  const text = refang(typed.text.trim());
  const inFields = (fields: SearchField[], change: Partial<Value> = {}): Filter[] =>
    fields.map((field) =>
      matchValue({ field, hasSubdomains: true }, { ...typed, text, ...change }, now),
    );
  const { isOpenAtStart, isOpenAtEnd } = typed;
  const hashes: SearchField[] = ['hash', 'cert'];

  if (text === '' && isOpenAtStart) return anyTerm(TERMS.everyScan);
  if (addressSpan({ ...typed, text }) || CIDR_LIKE.test(text)) return anyOf(inFields(['ip']));
  if (HASH.test(text)) return anyOf(inFields(hashes, { isOpenAtStart: false }));
  if (botsIn(text).length > 0) return anyOf(inFields(['bot']));
  if (isMailbox(text)) return anyOf(inFields(['form']));
  const isPhone = PHONE.test(text) && text.replace(/\D/g, '').length >= 7;
  const [, name = '', path = '/'] = LINK.exec(text) ?? [];
  const host = !isPhone && /[.:]./.test(name) && name;
  if (host && path === '/') return anyOf(inFields(['domain', 'form'], { text: host }));
  if (host) {
    const link = keyOf('url', SCHEME.test(text) ? text : `https://${text}`);
    return anyOf(inFields(['url'], { text: link, isOpenAtEnd: true }));
  }

  // A word may be a part of a host's name, unless a * says at which end it stands.
  const inName = isOpenAtStart || isOpenAtEnd ? {} : { isOpenAtStart: true, isOpenAtEnd: true };
  const likely: [boolean, SearchField[]][] = [
    [isPhone, ['phone']],
    [WALLET.test(text), ['wallet']],
    [/^as\d+$/i.test(text) && !isOpenAtStart, ['asn']],
    [HASH_PREFIX.test(text) && !isOpenAtStart, hashes],
    [/^[a-z]+-\w|^\d{8,20}$/i.test(text), ['bot', 'finding']],
  ];
  return anyOf([
    ...inFields(['title', 'brand', 'kit']),
    ...inFields(['host'], inName),
    ...likely.flatMap(([isLikely, fields]) => (isLikely ? inFields(fields) : [])),
  ]);
}
