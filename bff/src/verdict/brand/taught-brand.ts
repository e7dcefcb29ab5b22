// A taught brand's pictures are known, so they can tell a copy from a page that only speaks of the brand.
import type { Brand } from '../../brands/catalogue';
import type { PageContent } from '../../capture/page/types';
import type { Address } from '../address';
import type { Setting } from './organisation';
import type { PageName } from './page-names';
import { OWN_LINKS } from './references';

/** Whether the brand's logo heads the page, or its emblem is the page's favicon. */
export function wearsMarks({ sightings = [] }: PageContent, { ownId }: Brand): boolean {
  return sightings.some(
    (seen) => seen.ownId === ownId && (seen.logo?.isAtHead === true || seen.favicon?.isEmblem),
  );
}

export function namesOtherThan(
  brand: Brand,
  names: PageName[],
  { catalogue }: Address,
): PageName[] {
  return names.filter(
    ({ words }) => !catalogue.names.mentionsIn(words).some((name) => name.brand === brand),
  );
}

/** Whether a page that does not call itself by the brand's name is a site of its own, as a partner's or a forum is. */
export function isBystander({ page, names, address, references }: Setting, brand: Brand): boolean {
  if (brand.ownId === undefined || wearsMarks(page, brand)) return false;
  return (
    references.inside >= OWN_LINKS ||
    namesOtherThan(brand, names, address).some(({ places }) => places.length >= 2)
  );
}
