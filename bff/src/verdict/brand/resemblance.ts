import { BrandCatalogue } from '../../brands/catalogue';
import type { BrandName } from '../../brands/names';
import { perNames } from './per-names';

const longNamesByInitial = perNames(({ all }) => {
  const byInitial = new Map<string, BrandName[]>();
  for (const name of all.filter(({ key }) => /^[a-z]{6,}$/.test(key))) {
    const initial = name.key.charAt(0);
    byInitial.set(initial, [...(byInitial.get(initial) ?? []), name]);
  }
  return byInitial;
});
const LONGEST_GAP = 2;

/**
 * How much of `key` can be read in `text`, from 0 to 1, when letters may be dropped, changed or
 * padded: `metsmkchrme` has most of `metamask`. Too loose to accuse a name on its own.
 */
export function likeness(text: string, key: string): number {
  let best = 0;
  for (
    let from = text.indexOf(key.charAt(0));
    from >= 0;
    from = text.indexOf(key.charAt(0), from + 1)
  ) {
    best = Math.max(best, likenessFrom(text, from, key));
  }
  return best;
}

/** Only the much imitated brands are compared, so the directory's size costs no time. */
export function nearestBrandName(
  host: string,
  catalogue: BrandCatalogue,
): { name?: BrandName; likeness: number } {
  const byInitial = longNamesByInitial(catalogue.names);
  const text = host.replace(/[^a-z\d]/g, '').slice(0, 48);
  let best: { name?: BrandName; likeness: number } = { likeness: 0 };
  for (let from = 0; from < text.length - 4; from += 1) {
    for (const name of byInitial.get(text.charAt(from)) ?? []) {
      // Too few letters are left for this name to do better.
      if (text.length - from <= best.likeness * name.key.length) continue;
      const found = likenessFrom(text, from, name.key);
      if (found > best.likeness) best = { name, likeness: found };
    }
  }
  return best;
}

function likenessFrom(text: string, from: number, key: string): number {
  let at = from + 1;
  let score = 1;
  let misses = 0;
  for (let letter = 1; letter < key.length && misses <= LONGEST_GAP; letter += 1) {
    const wanted = key.charCodeAt(letter);
    const reach = Math.min(LONGEST_GAP + 1, text.length - at);
    let gap = 0;
    while (gap < reach && text.charCodeAt(at + gap) !== wanted) gap += 1;
    if (gap === reach) {
      misses += 1;
    } else {
      // Letters that stand where missed ones belong are changes, and were paid for already.
      score += 1 - 0.4 * Math.max(0, gap - misses);
      at += gap + 1;
      misses = 0;
    }
  }
  return score / key.length;
}
