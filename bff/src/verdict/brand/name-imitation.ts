import unhomoglyph from 'unhomoglyph';
import type { Brand } from '../../brands/catalogue';
import type { BrandName, BrandNames } from '../../brands/names';
import { plain, wordsOf } from '../../brands/words';
import type { Address } from '../address';
import { perNames } from './per-names';

export interface Imitation {
  brand: Brand;
  /** `homoglyph`: other alphabets. `lookalike`: a misspelling. The others spell the name correctly. */
  how: 'homoglyph' | 'lookalike' | 'domain' | 'subdomain';
  /** The piece of the host that does it. */
  part: string;
  /** Whether the name comes with bait, such as "login" or the brand's own ".com". */
  isBaited: boolean;
}

export const BAIT =
  /log[io]n|sign-?in|secur|verif|account|updat|confirm|support|recover|restor|unlock|wallet|auth|billing|refund|claim|airdrop|reward|deliver|parcel|track|helpdesk|webmail|password|sso\b/;

/** One slip leaves a name's start or its end whole, which rules most words out at a glance. */
const edgesOf = (word: string, length: number): string[] => [
  `${word.slice(0, 3)}${length}`,
  `${word[0]}${length}${word.slice(-2)}`,
];

/** Shorter or ordinary names turn up by chance, inside other words and one letter away from them. */
const isDistinct = ({ key, isOrdinary }: BrandName): boolean => !isOrdinary && key.length >= 6;

interface NameIndex {
  names: BrandNames;
  byKey: ReadonlyMap<string, BrandName>;
  bySkeleton: Map<string, BrandName>;
  byDeletion: Map<string, BrandName>;
  edges: Set<string>;
}

const indexOf = perNames((names): NameIndex => {
  const { all, byKey } = names;
  const latin = all.filter(({ key }) => /^[a-z\d]+$/.test(key));
  const distinct = latin.filter(isDistinct);
  return {
    names,
    byKey,
    bySkeleton: new Map(
      latin.filter(({ key }) => key.length >= 4).map((name) => [skeleton(name.key), name]),
    ),
    byDeletion: new Map(
      distinct.flatMap((name) =>
        deletions(name.key).map((short, at) => [`${at}${short}`, name] as const),
      ),
    ),
    edges: new Set(
      all
        .filter(({ key }) => key.length >= 6)
        .flatMap(({ key }) => [-1, 0, 1].flatMap((slip) => edgesOf(key, key.length + slip))),
    ),
  };
});

/** Real words one slip away from a brand's name. */
const INNOCENT =
  /^(?:finance|revolt|revolute|revoluti|twister|twitcher|titter|twitte|goggle|googly|googol|trevor|tremor|tresor|shopper?|shoppee?|shoped|vented|minted|vintec|paypay|payday|telestra|postban|correos|correio|mercado|mercuri|nubian|linked|linkedit|horizon|infinity|arbitrium|postbanks|singpost|sunpast)$/;

/** Names made of a common word and a letter or two: their neighbours are other people's names. */
const GENERIC = /^.{1,2}(?:online|mobile|internet|bank|post)$/;

export function imitationIn(address: Address): Imitation | null {
  const { isIp, owners, residents, shared, catalogue } = address;
  if (isIp || owners.length > 0 || shared?.tenancy === 'path') return null;
  const found = imitationAmong(catalogue.names, address) ?? directoryImitation(address);
  // A catalogued site's own name imitates nobody, though a subdomain that it gives to a customer may.
  const isOwnName = residents.length > 0 && found?.part === address.label;
  return found && !isOwnName && !residents.includes(found.brand) ? found : null;
}

/** Among thousands of names, some match by chance. So one counts only with bait, or in letters meant to deceive. */
function directoryImitation(address: Address): Imitation | null {
  const { host, label, residents, catalogue } = address;
  if (residents.length > 0 || !(BAIT.test(label) || host.includes('xn--'))) return null;
  const found = imitationAmong(catalogue.directoryNames, address);
  const name = found?.brand.names[0];
  if (!found || !name || name.isOrdinary || found.how === 'subdomain') return null;
  const hasOwnBait = BAIT.test(name.text.toLowerCase());
  return found.how === 'homoglyph' || (found.isBaited && !hasOwnBait) ? found : null;
}

function imitationAmong(names: BrandNames, { label, subdomain }: Address): Imitation | null {
  const index = indexOf(names);
  const isBaited = BAIT.test(`${subdomain}.${label}`);
  const parts = [label, ...subdomain.split('.')].filter(Boolean);

  for (const part of parts) {
    const name = /[^\p{ASCII}]/u.test(part) ? disguisedName(part, index) : undefined;
    if (name) return { brand: name.brand, how: 'homoglyph', part, isBaited };
  }
  const spelt = spelledName(label, isBaited, names);
  if (spelt) return { brand: spelt.brand, how: 'domain', part: label, isBaited };
  const above = spelledName(subdomain, isBaited || /\.(?:com|co|gov|org)\b/.test(subdomain), names);
  if (above) {
    const isWholeDomain = above.brand.domains.some((domain) =>
      subdomain.replaceAll('-', '.').includes(domain),
    );
    return {
      brand: above.brand,
      how: 'subdomain',
      part: subdomain,
      isBaited: isBaited || isWholeDomain,
    };
  }
  for (const part of parts) {
    const name = misspelledName(part, index);
    if (name) return { brand: name.brand, how: 'lookalike', part, isBaited };
  }
  return null;
}

function spelledName(part: string, isBaited: boolean, names: BrandNames): BrandName | undefined {
  const named = names
    .mentionsIn(wordsOf(part))
    .find(({ isOrdinary, key }) => !isOrdinary || (isBaited && key.length > 2));
  return named ?? names.inside(part, isDistinct);
}

function disguisedName(part: string, index: NameIndex): BrandName | undefined {
  const latin = plain(
    [...part]
      .map((letter) => (/\p{ASCII}/u.test(letter) ? letter : unhomoglyph(plain(letter))))
      .join(''),
  );
  const pieces = [latin.replaceAll('-', ''), ...latin.split('-')];
  const name =
    pieces.map((piece) => index.bySkeleton.get(skeleton(piece))).find(Boolean) ??
    index.names.inside(latin, isDistinct);
  // Société Générale may be spelt with its own accents, and a name may stand beside a foreign word.
  const isHonest =
    name &&
    (part.includes(name.key) ||
      name.brand.names.some(({ text }) => part.includes(text.toLowerCase())));
  return isHonest ? undefined : name;
}

function misspelledName(part: string, index: NameIndex): BrandName | undefined {
  const words = part.includes('-') ? [...part.split('-'), part.replaceAll('-', '')] : [part];
  for (const word of words) {
    if (word.length < 5 || index.byKey.has(word) || INNOCENT.test(word)) continue;
    const name = index.bySkeleton.get(skeleton(word)) ?? oneSlipFrom(word, index);
    if (name) return name;
  }
  return undefined;
}

/** One letter added, dropped, changed or swapped. A changed first letter makes another word. */
function oneSlipFrom(word: string, index: NameIndex): BrandName | undefined {
  if (!edgesOf(word, word.length).some((edge) => index.edges.has(edge))) return undefined;
  for (const [at, short] of deletions(word).entries()) {
    const added = index.byKey.get(short);
    const name =
      (added && isDistinct(added) ? added : undefined) ??
      index.byDeletion.get(`${at}${short}`) ??
      index.byDeletion.get(`${at}${word}`) ??
      (word.length >= 6 ? index.byDeletion.get(`${word.length}${word}`) : undefined) ??
      index.byDeletion.get(`${at + 1}${short}`);
    if (name && name.key[0] === word[0] && !GENERIC.test(name.key)) return name;
  }
  return undefined;
}

function deletions(word: string): string[] {
  return [...word].map((_letter, at) => word.slice(0, at) + word.slice(at + 1));
}

/** Folds together what the eye confuses, so that `paypa1` and `paypal` come out the same. */
function skeleton(word: string): string {
  return word
    .replace(/rn/g, 'm')
    .replace(/vv/g, 'w')
    .replace(/[1i]/g, 'l')
    .replace(/0/g, 'o')
    .replace(/3/g, 'e')
    .replace(/5/g, 's')
    .replace(/4/g, 'a');
}
