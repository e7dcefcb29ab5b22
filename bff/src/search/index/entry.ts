// What the index holds for one scan. After a change here, a migration must empty the index, which then fills again.
import type { SearchScanRow, StoredFact } from '@phishdown/db';
import { suffixesOf, unicodeOf } from '../../urls/host';
import { addressIn, keyOf, KINDS, numberOfAddress, partKeyOf } from './keys';
import { gramsOf, numberTerms, SCALES, TERMS } from './terms';

export type Entry = Omit<SearchScanRow, 'texts'>;

/** A space stands before and after each value, so that a piece of text can be tied to a value's end. */
export function textsOf(facts: StoredFact[]): SearchScanRow['texts'] {
  const texts: SearchScanRow['texts'] = {};
  for (const { field, value } of facts) {
    const kind = KINDS[field];
    if (kind === 'code' || kind === 'number' || kind === 'ip') continue;
    const key = keyOf(field, value);
    const unicode = kind === 'host' ? unicodeOf(key) : null;
    for (const spelling of unicode ? [key, partKeyOf(field, unicode)] : [key])
      texts[field] = `${texts[field] ?? ''} ${spelling} `;
  }
  return texts;
}

export function termsOf({ is_private, key_id, facts, texts }: SearchScanRow): Set<string> {
  return new Set([
    TERMS.everyScan,
    ...(is_private ? [] : [TERMS.publicScan]),
    ...(is_private && key_id !== null ? [TERMS.madeByKey(key_id)] : []),
    ...facts.flatMap(termsOfFact),
    ...Object.entries(texts).flatMap(([field, text]) =>
      gramsOf(`${text} `).map((gram) => TERMS.gram(field as StoredFact['field'], gram)),
    ),
  ]);
}

function termsOfFact({ field, value }: StoredFact): string[] {
  if (field === 'score') return numberTerms(SCALES.score, BigInt(value));
  if (field === 'date')
    return numberTerms(SCALES.date, BigInt(Math.floor(Date.parse(value) / 1000)));
  const key = keyOf(field, value);
  return [TERMS.any(field), TERMS.whole(field, key), ...termsOfParts(field, key)];
}

function termsOfParts(field: StoredFact['field'], key: string): string[] {
  if (KINDS[field] === 'words') {
    const words = key.split(' ');
    const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
    return [...words, ...pairs].map((each) => TERMS.words(field, each));
  }
  const address = addressIn(key);
  if (address) return field === 'ip' ? numberTerms(...numberOfAddress(address)) : [];
  if (KINDS[field] !== 'host') return [];
  return suffixesOf(key.replace('@', '.'))
    .slice(1)
    .map((name) => TERMS.below(field, name));
}
