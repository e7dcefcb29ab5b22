import { wordsOf } from '../../brands/words';
import type { Address } from '../address';
import { imitationIn, type Imitation } from './name-imitation';
import { mismatchOn, type Mismatch, type Setting } from './organisation';
import { asksWhoFirst } from './page-kind';
import { claimOf, type Claim } from './page-claim';
import { goesByOwnName, isNamesake, isSisterSite } from './sister-site';
import { isStockLogin } from './stock-login';
import { isBystander, wearsMarks } from './taught-brand';

const MISMATCH_NEEDED = { weak: 4, strong: 5 };

/** Whom an address and its page pass themselves off as. */
export interface Stance {
  imitation: Imitation | null;
  /** Set only when the brand does not run this site. */
  claim: Claim | null;
  /** An organisation that the page speaks for away from its home, however weak the signs of a copy. */
  mismatch: Mismatch | null;
  /** The page is the login of self-hosted software, in its usual place, under a name that imitates nobody. */
  isStockLogin: boolean;
  /** The site has a name of its own, so a brand that it names is only its subject. */
  goesByOwnName: boolean;
  /** Its domain has a taught brand's name only because its own name does, as Larkfield Dental's has. */
  isTaughtNamesake: boolean;
}

/** `speakers` are the page, and then those of its frames that ask for secrets. */
export function stanceOf(address: Address, speakers: Setting[]): Stance {
  const [main] = speakers;
  const borrowed = imitationIn(address);
  const imitation = borrowed && main && isSisterSite(main, borrowed.brand) ? null : borrowed;
  if (!main)
    return {
      imitation,
      claim: null,
      mismatch: null,
      isStockLogin: false,
      goesByOwnName: false,
      isTaughtNamesake: false,
    };

  const isStock = !imitation && isStockLogin(main.page, address);
  const hasOwnName = goesByOwnName(main);
  const asksForSecrets = main.secretForms.length > 0;
  const isRightful = ({ brand, isOutright }: Claim): boolean =>
    // A company's own Exchange server rightly says Outlook.
    (isStock && brand.name === 'Microsoft') ||
    // A document on Google Docs rightly says Google, but has no business asking for Google's password.
    (!asksForSecrets && (address.landlords.includes(brand) || hasOwnName)) ||
    (!isOutright && isBystander(main, brand)) ||
    // The team has named all its domains, so a login elsewhere that wears its marks is no sister's.
    (!(asksForSecrets && wearsMarks(main.page, brand)) &&
      (isNamesake(main, brand) || isSisterSite(main, brand)));
  const claim = speakers
    .map(({ page }) => claimOf(page, address))
    .find((each) => each && !isRightful(each));
  const mismatches = isStock ? [] : speakers.map(mismatchOn);
  const mismatch = mismatches.find((each) => each && !isPartnersLogo(main, each)) ?? null;
  return {
    imitation,
    claim: claim ?? (asksForSecrets || asksWhoFirst(main.page) ? claimFrom(mismatch) : null),
    mismatch,
    isStockLogin: isStock,
    goesByOwnName: hasOwnName,
    isTaughtNamesake: imitation !== null && isNamesakeOfTaught(main, imitation),
  };
}

function isNamesakeOfTaught(main: Setting, { brand, how, isBaited }: Imitation): boolean {
  const isPlainName = how === 'domain' && !isBaited && !main.address.shared;
  return (
    brand.ownId !== undefined &&
    isPlainName &&
    isNamesake(main, brand) &&
    !wearsMarks(main.page, brand)
  );
}

/** Whether the organisation is a taught brand that only a picture names, on a site of somebody else's. */
function isPartnersLogo(main: Setting, { brand }: Mismatch): boolean {
  const [taught] = main.address.catalogue.names.mentionsIn(wordsOf(brand.name));
  const isPictured = main.names.some(
    ({ text, places }) =>
      text === brand.name && places.every((place) => /^(?:picture|logo)/.test(place)),
  );
  return taught !== undefined && isPictured && isBystander(main, taught.brand);
}

function claimFrom(mismatch: Mismatch | null): Claim | null {
  if (!mismatch || mismatch.weight < MISMATCH_NEEDED.weak) return null;
  return { ...mismatch, isOutright: true, isStrong: mismatch.weight >= MISMATCH_NEEDED.strong };
}
