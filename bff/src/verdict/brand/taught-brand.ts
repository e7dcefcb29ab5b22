// A taught brand's pictures are known, so they can tell a copy from a page that only speaks of the brand.
import type { Brand } from '../../brands/catalogue';
import type { PageContent } from '../../capture/page/types';
import type { Sighting } from '../../pictures/likeness/types';
import type { Address } from '../address';
import type { Setting } from './organisation';
import type { PageName } from './page-names';
import { OWN_LINKS, type References } from './references';

/** Two logos of one design can be nearly this alike, so a lesser likeness does not outweigh a site's own name. */
const SURE_LIKENESS = 0.93;

export function isSurelyAtHead(logo: Sighting['logo']): boolean {
  return logo !== null && logo.isAtHead && logo.likeness >= SURE_LIKENESS;
}

/** Whether the brand's logo heads the page, or its emblem is the page's favicon. */
export function wearsMarks({ sightings = [] }: PageContent, { ownId }: Brand): boolean {
  return sightings.some(
    (seen) => seen.ownId === ownId && (isSurelyAtHead(seen.logo) || seen.favicon?.isEmblem),
  );
}

/** The page's names that are neither the brand's nor on its real pages, from which a copy takes a template's credit too. */
export function namesOtherThan(
  brand: Brand,
  names: PageName[],
  { catalogue }: Address,
): PageName[] {
  return names.filter(
    ({ words }) =>
      !brand.credits?.includes(words.join('')) &&
      !catalogue.names.mentionsIn(words).some((name) => name.brand === brand),
  );
}

export function isSiteOfItsOwn(otherNames: PageName[], { inside }: References): boolean {
  return inside >= OWN_LINKS || otherNames.some(({ places }) => places.length >= 2);
}

/** Whether a page that does not call itself by the brand's name only speaks of it, as a partner's or a forum does. */
export function isBystander({ page, names, address, references }: Setting, brand: Brand): boolean {
  if (brand.ownId === undefined || wearsMarks(page, brand)) return false;
  return isSiteOfItsOwn(namesOtherThan(brand, names, address), references);
}
