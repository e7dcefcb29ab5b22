// Ties a rule's `target.` tags, such as `bank_of_america`, to brands.
import { BrandCatalogue, type Brand } from '../../brands/catalogue';
import { keyOf, wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import type { Address } from '../address';
import type { KitMatch } from './types';

/** A domain often leaves these words out of its owner's name. */
const OPTIONAL_WORDS = /^(?:bank|banco|of|the|de|del|la)$/;

function knownBrand(target: string, catalogue: BrandCatalogue): Brand | undefined {
  const key = keyOf(target);
  return (catalogue.names.byKey.get(key) ?? catalogue.directoryNames.byKey.get(key))?.brand;
}

/** Of several targets, the one in the page's title comes first, and then one that the catalogue knows. */
export function targetedBrand(
  { targets }: KitMatch,
  { title }: PageContent,
  catalogue: BrandCatalogue,
): Brand | undefined {
  const named = targets.filter((target) => !target.startsWith('generic'));
  const target =
    named.find((each) => keyOf(title).includes(keyOf(each))) ??
    named.find((each) => knownBrand(each, catalogue)) ??
    named[0];
  if (!target) return undefined;
  const name = target.replace(/[_-]/g, ' ').replace(/(?<!\S)\S/g, (first) => first.toUpperCase());
  return knownBrand(target, catalogue) ?? { name, names: [], domains: [] };
}

/** Where the catalogue may not know all of a target's domains, one of exactly its name may be its own. */
export function isTargetsOwnSite(
  { label, shared, residents, catalogue }: Address,
  { targets }: KitMatch,
): boolean {
  if (residents.some((brand) => targets.some((target) => knownBrand(target, catalogue) === brand)))
    return true;
  if (shared || label === '' || targets.some((target) => catalogue.names.byKey.has(keyOf(target))))
    return false;
  return targets.map(wordsOf).some((words) => {
    const short = words.filter((word) => !OPTIONAL_WORDS.test(word));
    const spellings = [words, short, [...words.slice(0, 1), ...short]];
    return spellings.some((spelling) => spelling.join('') === keyOf(label));
  });
}
