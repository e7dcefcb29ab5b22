// What `field:value` means for each kind of field.
import { VERDICTS, type SearchField } from '@phishdown/contract';
import { refang } from '../../urls/parse-target';
import { countryCodeOf } from '../facts/countries';
import { anyOf, anyTerm, holdingText, type Filter } from '../index/filter';
import { keyOf, KINDS, partKeyOf, SCHEME } from '../index/keys';
import { numberRanges, startingWith, TERMS } from '../index/terms';
import { QueryFault } from './fault';
import type { NamedField } from './field-names';
import type { Value } from './parse';
import { addressSpan, dateSpan, scoreSpan, type Span } from './spans';

const SHORTEST_HASH = 6;

export function matchValue(named: NamedField, value: Value, now: Date): Filter {
  const { field } = named;
  const kind = KINDS[field];
  if (value.text === '' && isOpen(value))
    return anyTerm(kind === 'number' ? TERMS.everyScan : TERMS.any(field));
  if (value.text.trim() === '')
    throw new QueryFault('There is nothing between these quotes.', value);
  if (kind === 'number' || kind === 'ip') return matchSpan(spanOf(field, value, now));
  if (kind === 'host') return matchHost(named, value);
  if (kind === 'url') return matchUrl(value);
  if (kind === 'code') return matchCode(field, value);
  if (isOpen(value)) return matchPiece(field, value);
  return kind === 'words' ? matchWords(field, value) : matchName(field, value);
}

export function spanOf(field: SearchField, value: Value, now: Date): Span {
  if (field === 'score') return scoreSpan(value);
  if (field === 'date') return dateSpan(value, now);
  if (field !== 'ip') throw new QueryFault('Only score, date and ip take a range.', value);
  const span = addressSpan(value);
  if (span) return span;
  throw new QueryFault('Write an IP address, or a range such as 192.0.2.0/24.', value);
}

export function matchSpan({ scale, first, last }: Span): Filter {
  return { type: 'terms', ranges: numberRanges(scale, first, last) };
}

function isOpen({ isOpenAtStart, isOpenAtEnd }: Value): boolean {
  return isOpenAtStart || isOpenAtEnd;
}

function matchPiece(field: SearchField, { text, isOpenAtStart, isOpenAtEnd }: Value): Filter {
  const piece = partKeyOf(field, refang(text));
  return holdingText(field, `${isOpenAtStart ? '' : ' '}${piece}${isOpenAtEnd ? '' : ' '}`);
}

function matchHost({ field, hasSubdomains }: NamedField, typed: Value): Filter {
  // People quote a pattern too, and no real host has a star in its name.
  const value = {
    ...typed,
    text: refang(typed.text.replace(/^\*+(?=[^*])|(?<=[^*])\*+$/g, '')),
    isOpenAtStart: typed.isOpenAtStart || /^\*+[^*]/.test(typed.text),
    isOpenAtEnd: typed.isOpenAtEnd || /[^*]\*+$/.test(typed.text),
  };
  const name = keyOf(field, value.text);
  const [whole, below] = [TERMS.whole(field, name), TERMS.below(field, name)];
  if (!isOpen(value)) return hasSubdomains ? anyTerm(whole, below) : anyTerm(whole);
  const isSuffix = value.text.startsWith('.') && !value.isOpenAtEnd;
  return isSuffix ? anyTerm(below) : matchPiece(field, value);
}

/** A link with its scheme is matched whole. Anything else may stand anywhere in a link. */
function matchUrl(value: Value): Filter {
  const text = refang(value.text.trim());
  const hasScheme = SCHEME.test(text);
  if (isOpen(value)) return matchPiece('url', { ...value, text: text.replace(SCHEME, '') });
  const key = keyOf('url', text);
  return hasScheme ? anyTerm(TERMS.whole('url', key)) : holdingText('url', key);
}

function matchWords(field: SearchField, { text }: Value): Filter {
  const key = keyOf(field, text);
  const words = key.split(' ');
  if (words.length <= 2) return anyTerm(TERMS.words(field, key));
  const pairs = words.slice(1).map((word, at) => TERMS.words(field, `${words[at]} ${word}`));
  return holdingText(field, ` ${key} `, pairs);
}

function matchName(field: SearchField, { text }: Value): Filter {
  const key = keyOf(field, text);
  const whole = anyTerm(TERMS.whole(field, key));
  // A bot's ID, or its service, is enough.
  if (field !== 'bot' || key.includes('-')) return whole;
  return anyOf([whole, holdingText(field, `-${key} `), holdingText(field, ` ${key}-`)]);
}

function matchCode(field: SearchField, value: Value): Filter {
  const key = keyOf(field, value.text);
  if (value.isOpenAtStart)
    throw new QueryFault(`In ${field}, a * may stand only at the end.`, value);
  const isHash = field === 'hash' || field === 'cert' || field === 'favicon';
  if (isHash && !(/^[\da-f]{1,64}$/.test(key) && key.length >= SHORTEST_HASH)) {
    const sentence = `Write a SHA-256 hash, or at least its first ${SHORTEST_HASH} characters.`;
    throw new QueryFault(sentence, value);
  }
  if (value.isOpenAtEnd || (isHash && key.length < 64))
    return { type: 'terms', ranges: [startingWith(TERMS.whole(field, key))] };
  if (field === 'verdict') return matchVerdict(key, value);
  if (field === 'asn' && !/^\d+$/.test(key))
    throw new QueryFault('Write the number of a network, such as AS64500.', value);
  const country = field === 'country' ? countryCodeOf(value.text)?.toLowerCase() : undefined;
  return anyTerm(TERMS.whole(field, country ?? key));
}

/** urlscan.io's `verdicts.malicious` takes true or false. */
function matchVerdict(key: string, value: Value): Filter {
  const meant = VERDICTS.filter((verdict) =>
    [verdict, String(verdict === 'malicious')].includes(key),
  );
  if (meant.length === 0)
    throw new QueryFault(`A verdict is one of ${VERDICTS.join(', ')}.`, value);
  return anyTerm(...meant.map((verdict) => TERMS.whole('verdict', verdict)));
}
