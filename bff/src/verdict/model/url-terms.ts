import { unescape } from 'node:querystring';
import { parse } from 'tldts';
import type { Address } from '../address';
import { eachGram, hashOf, slotOf } from './hashing';
import { bagOf, type Bag } from './linear';

export const URL_BITS = 20;
const LONGEST_PATH = 160;

/**
 * The pieces of a URL that the model may see. Scheme, port and `www` are left out: they tell how a
 * list was written down, not what a site is.
 */
export interface UrlText {
  label: string;
  subdomain: string;
  suffix: string;
  path: string;
}

export const URL_PARTS = ['label', 'subdomain', 'suffix', 'path'] as const;

export function urlTextOf({ url, host, isIp, label, subdomain, suffix }: Address): UrlText {
  // A name under `.test`, `.example` or a private network's ending is taken as one under `.org`.
  const isListed = isIp || parse(host, { extractHostname: false }).isIcann;
  const path = unescape((url.pathname + url.search + url.hash).slice(1, 3 * LONGEST_PATH));
  return {
    label,
    subdomain,
    suffix: isIp ? 'ip' : isListed ? suffix : 'org',
    path: path.slice(0, LONGEST_PATH),
  };
}

/** One bag for each of `URL_PARTS`. */
export function urlBags({ label, subdomain, suffix, path }: UrlText): Bag[] {
  const ending = [
    suffix,
    `tld ${suffix.slice(suffix.lastIndexOf('.') + 1)}`,
    `${suffix} ${shapeOf(label)}`,
    `${suffix} ${Math.min(label.length >> 2, 6)} ${subdomain === ''}`,
  ];
  return [
    nameBag(label, 1),
    nameBag(subdomain, 2),
    bagOf(ending.map((term) => slot(term, 3))),
    pathBag(path),
  ];
}

function slot(term: string, seed: number): number {
  return slotOf(hashOf(term, seed), URL_BITS);
}

function nameBag(name: string, seed: number): Bag {
  if (name === '') return bagOf([]);
  const slots = [slot(name, 10 + seed), slot(shapeOf(name), 20 + seed)];
  // What is learnt of a word in one part of the host holds in the other.
  eachGram(`^${name}$`, 1, 6, 0, (hash) => slots.push(slotOf(hash, URL_BITS)));
  for (const word of name.split(/[^\p{L}]+/u)) {
    if (word) slots.push(slot(word, 4), slot(word, 5), slot(word, 30 + seed));
  }
  // Misspellings of one name mostly keep its consonants.
  const consonants = name.replace(/[aeiouy\d.-]/g, '').replace(/(.)\1+/g, '$1');
  eachGram(`^${consonants}$`, 3, 4, 6, (hash) => slots.push(slotOf(hash, URL_BITS)));
  return bagOf(slots);
}

function pathBag(path: string): Bag {
  if (path === '') return bagOf([]);
  const lower = path.toLowerCase().replace(/\d/g, '0');
  const slots = [slot(shapeOf(path).slice(0, 12), 40)];
  eachGram(`/${lower}$`, 3, 4, 7, (hash) => slots.push(slotOf(hash, URL_BITS)));
  for (const word of lower.split(/[^\p{L}]+/u))
    if (word) slots.push(slot(word, 41), slot(word, 42));
  for (const segment of path.split(/[/?&=#]/)) slots.push(slot(shapeOf(segment).slice(0, 8), 43));
  return bagOf(slots);
}

/** `Pay-24x` has the shape `Aa-0a`. */
function shapeOf(text: string): string {
  return text
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\d+/g, '0');
}
