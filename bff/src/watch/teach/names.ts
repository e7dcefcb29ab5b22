// Decides which names a brand goes by, and which of them are also ordinary words.
import { readFile } from 'node:fs/promises';
import { BRAND_LIMITS } from '@phishdown/contract';
import type { OwnBrandRow } from '@phishdown/db';
import { keyOf, wordsOf } from '../../brands/words';
import { HttpProblem } from '../../platform/http/problem';
import type { SeenName } from '../../scans/analysis/brands/study';
import { domainOf } from '../../urls/host';
import { isInstitution } from '../../verdict/brand/organisation';
import { FILLER, INSTITUTION } from '../../verdict/brand/page-names';

type Name = OwnBrandRow['names'][number];

const LONGEST_ABBREVIATION = 4;

export function requireWords(text: string): void {
  if (keyOf(text).length < 2)
    throw new HttpProblem(400, 'invalid_name', 'A name needs at least two letters or digits.');
}

/** The name itself, and then its telling part and its domain's label where those are no ordinary words. */
export async function givenNames(name: string, [domain = '']: string[]): Promise<Name[]> {
  const isWord = await openDictionary();
  const core = name.split(/\s+/).filter((word) => tellingWordsOf(word).length > 0);
  const coined = [core.join(' '), ownLabelOf(domain)].filter(
    (text) => !isOrdinary(text, isWord) && !tellingWordsOf(text).every(isWord),
  );
  return withNames(
    [{ text: name, isOrdinary: isOrdinary(name, isWord) }],
    coined.map((text) => ({ text, isOrdinary: false })),
  );
}

/**
 * A template's name stands where a brand's does, and on every other site that is made from it. So a name that has
 * nothing in common with the brand's is learned only if it is an institution's or in another script, and stands in two
 * places. Even then it needs more evidence, as an ordinary word does.
 */
export async function learnedNames(brand: OwnBrandRow, seen: SeenName[]): Promise<Name[]> {
  const isWord = await openDictionary();
  const roots = [brand.name, ...brand.domains.map(ownLabelOf)]
    .flatMap((text) => tellingWordsOf(text).slice(0, 1))
    .filter(({ length }) => length >= 3);
  return seen.flatMap(({ text, places }) => {
    const words = wordsOf(text);
    const isRelated = roots.some((root) =>
      words.some((_word, at) => words.slice(at).join('').startsWith(root)),
    );
    const isNoTemplate = isInstitution({ words }) || !/[a-z]/.test(keyOf(text));
    const isOwn = isRelated || (isNoTemplate && places >= 2 && tellingWordsOf(text).length > 0);
    return isOwn ? { text, isOrdinary: !isRelated || isOrdinary(text, isWord) } : [];
  });
}

/** Empty for a subdomain, whose labels may be a vendor's. */
function ownLabelOf(domain: string): string {
  return domainOf(domain) === domain && !domain.includes('xn--')
    ? (domain.split('.')[0] ?? '')
    : '';
}

/** The first spelling of each name is kept. */
export function withNames(names: Name[], more: Name[]): Name[] {
  return [...names, ...more]
    .filter(({ text }, at, all) => all.findIndex((name) => keyOf(name.text) === keyOf(text)) === at)
    .slice(0, BRAND_LIMITS.names);
}

function tellingWordsOf(text: string): string[] {
  return wordsOf(text).filter(
    (word) =>
      !FILLER.has(word) &&
      INSTITUTION.exec(word)?.[0] !== word.replace(/^\w{3,}bank$/, '') &&
      !/^(?:credit|union|trust|ltd|plc|llc)$/.test(word),
  );
}

function isOrdinary(text: string, isWord: (word: string) => boolean): boolean {
  const [key, words] = [keyOf(text), wordsOf(text)];
  const isAbbreviation = /^[a-z\d]*$/.test(key) && key.length <= LONGEST_ABBREVIATION;
  return isAbbreviation || tellingWordsOf(text).length === 0 || (words.length === 1 && isWord(key));
}

/** The list is large and seldom needed, so it is not kept in memory. */
async function openDictionary(): Promise<(word: string) => boolean> {
  const { default: wordListPath } = await import('word-list');
  const list = `\n${await readFile(wordListPath, 'utf8')}\n`;
  return (word) => list.includes(`\n${word}\n`);
}
