import type { Brand } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import { addressFrom } from '../address';
import { BAIT, imitationIn } from './name-imitation';
import { fitsName } from './name-relation';
import { isInstitution, type Setting } from './organisation';
import { FILLER } from './page-names';
import { OWN_LINKS } from './references';

const SHORTEST_SITE = 1000;
/** These are sold to anyone for little, so a brand's name under one is not its regional site. */
const OPEN_SUFFIX =
  /^(?:cc|co|io|me|tk|ml|ga|cf|gq|pw|ws|to|su|cn|ru|in|us|tv|la|ly|im|is|st|sh|gg|ai)$/;

/**
 * Whether a site that bears a brand's name is likely the brand's own, or a namesake's, though the catalogue lacks it.
 * Its name has no bait, and it is a whole site, a country's edition, or hands its login to the brand.
 */
export function isSisterSite(
  { page, address, references, secretForms }: Setting,
  brand: Brand,
): boolean {
  const { label, subdomain, suffix, shared } = address;
  const keys = brand.names.map(({ text }) => wordsOf(text).join(''));
  const letters = label.replaceAll('-', '');
  // The directory has Google Nest, whose site rightly says Google.
  const isOffshoot = address.residents.some(({ name }) =>
    address.catalogue.names.mentionsIn(wordsOf(name)).some((named) => named.brand === brand),
  );
  if (isOffshoot) return true;
  if (shared || BAIT.test(label) || !keys.some((key) => letters.includes(key))) return false;

  const postsToBrand = ({ action }: { action: string | null }): boolean =>
    action !== null &&
    (addressFrom(action, page.url, address.catalogue)?.owners.includes(brand) ?? false);
  if (secretForms.length > 0 && secretForms.every(postsToBrand)) return true;
  if (references.inside < OWN_LINKS || (secretForms.length > 0 && BAIT.test(subdomain)))
    return false;
  const isRegional =
    keys.includes(label) && /(?:^|\.)[a-z]{2}$/.test(suffix) && !OPEN_SUFFIX.test(suffix);
  const isCopy = references.others.some(
    (site) =>
      site.address.owners.includes(brand) &&
      (site.isCanonical || (site.lendsLook && secretForms.length > 0)),
  );
  return isRegional || (page.text.length >= SHORTEST_SITE && !isCopy);
}

/** Whether the page goes by a longer name of its own, as Chase Lettings and Volksbank Lindenau do. */
export function isNamesake({ names: [name], address }: Setting, brand: Brand): boolean {
  const mention =
    name && address.catalogue.names.mentionsIn(name.words).find((each) => each.brand === brand);
  // A taught name may be a town's or a family's. A copy that adds a word to it is told by its pictures.
  if (!name || !mention || !(mention.isOrdinary || brand.ownId !== undefined)) return false;
  const rest = name.words.filter(
    (word, at) =>
      (at < mention.start || at >= mention.end) && !FILLER.has(word) && !BAIT.test(word),
  );
  const isFamily = isInstitution({ words: [mention.key] });
  return rest.length > 0 && (isFamily || rest.some((word) => fitsName(address.label, [word])));
}

/** Whether the site has a name of its own, and only speaks of the brand, as a project's guide to a wallet does. */
export function goesByOwnName(setting: Setting): boolean {
  const { names, address } = setting;
  const { label, catalogue } = address;
  const isOwn = (words: string[]): boolean =>
    catalogue.names.mentionsIn(words).every(({ brand }) => isNamesake(setting, brand)) &&
    label.startsWith(words[0] ?? '-') &&
    fitsName(label, words);
  return (
    !imitationIn(address) &&
    !BAIT.test(label) &&
    names.some(({ words, places }) => places.length >= 2 && isOwn(words))
  );
}
