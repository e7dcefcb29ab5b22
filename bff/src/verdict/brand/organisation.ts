// Impersonation with no table: the page says whose it is, and its domain has nothing to do with that name.
import type { Brand } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import type { PageContent, PageForm } from '../../capture/page/types';
import { addressFrom, type Address } from '../address';
import { BAIT } from './name-imitation';
import { fitsName } from './name-relation';
import { isSelfHosted } from './page-kind';
import { FILLER, INSTITUTION, type PageName } from './page-names';
import {
  isEstablished,
  isLooseFile,
  isServiceHost,
  isSignOnRequest,
  isSignOnVendor,
} from './place';
import { OWN_LINKS, type OtherSite, type References } from './references';

export interface Setting {
  page: PageContent;
  address: Address;
  names: PageName[];
  references: References;
  /** The forms that ask for a secret. */
  secretForms: PageForm[];
}

/** An organisation that a page speaks for on a domain that is not its own. */
export interface Mismatch {
  brand: Brand;
  /** The sum of the signs for a copy, less those for a portal that the organisation uses. */
  weight: number;
  signs: string[];
  hasPortalHost: boolean;
  /** Something speaks for a portal, or for a name that was made up. */
  isExplained: boolean;
}

interface Facts extends Setting {
  name: PageName;
  /** The directory's brand of that name. */
  known: { brand: Brand; isOrdinary: boolean } | null;
  /** The site that has the name, if the page refers to it. */
  home: OtherSite | null;
  targets: Address[];
}

const LONGEST_LOGIN = 4000;
/** Too little for a claim. */
const MOST_IN_DOUBT = 3;

/** Each sign gives a quotation, or `true` if it only tips the scale. */
const SIGNS: [weight: number, sign: (facts: Facts) => string | boolean | null | undefined][] = [
  // It is an organisation worth copying.
  [3, ({ known }) => known && !known.isOrdinary],
  [2, ({ known, name }) => (!known || known.isOrdinary) && isInstitution(name)],
  [1, ({ known, name }) => known?.isOrdinary ?? (!isInstitution(name) && claimsCopyright(name))],
  [1, ({ known, name }) => known?.isOrdinary && name.places.length >= 3],
  [1, ({ name }) => name.places.length >= 2],

  // It was copied. A second sign of that adds as much as the first, and a third nothing.
  [2, (facts) => copySigns(facts)[0]],
  [2, (facts) => copySigns(facts).slice(1).join('; ')],

  // It stands where copies do.
  [2, ({ address }) => address.shared !== null || address.isIp],
  [2, ({ address, name }) => BAIT.test(address.label) && fitsName(address.label, name.words)],
  [2, mimicsDomain],
  [1, ({ references }) => references.inside < 2],
  [1, hasLooseFile],
  [
    1,
    ({ targets, address, home }) =>
      targets.some(({ domain }) => ![address.domain, home?.address.domain].includes(domain)),
  ],

  // It is a portal, or a sign-on service, that somebody runs for the organisation.
  [-5, (facts) => namesItsHost(facts)],
  [-2, hasPortalHost],
  [-3, (facts) => hasPortalHost(facts) && !BAIT.test(facts.address.label) && !hasLooseFile(facts)],
  [-2, ({ address }) => isSignOnRequest(address)],
  [-3, ({ address }) => isEstablished(address)],
  [-6, ({ address }) => isSignOnVendor(address)],
  [-4, (facts) => facts.known?.brand.isSoftware && isOwnServer(facts)],
  [
    -6,
    ({ targets, home }) =>
      targets.length > 0 && targets.every(({ domain }) => domain === home?.address.domain),
  ],

  // It is a whole site, or a second name for one.
  [-1, ({ references }) => references.inside >= OWN_LINKS],
  [-2, ({ page, address }) => !address.shared && page.text.length > LONGEST_LOGIN],
  [
    -1,
    ({ address, home }) =>
      home?.isCanonical &&
      !address.shared &&
      address.subdomain === '' &&
      address.url.pathname === '/',
  ],
];

export function mismatchOn(setting: Setting): Mismatch | null {
  const { page, address, names, secretForms } = setting;
  if (isSelfHosted(page) && !BAIT.test(address.label)) return null;
  const targets = secretForms.flatMap(
    ({ action }) => (action && addressFrom(action, address.url.href, address.catalogue)) || [],
  );
  const mismatches = names.slice(0, 4).flatMap((name) => {
    const known = knownAs(name, address);
    const facts = { ...setting, name, known, home: homeOf(name, known?.brand, setting), targets };
    const isUploaded = !address.shared && hasLooseFile(facts);
    return (known ??
      facts.home ??
      (isInstitution(name) || (isUploaded && claimsCopyright(name)))) &&
      !isAtHome(facts)
      ? weigh(facts)
      : [];
  });
  return mismatches.sort((a, b) => b.weight - a.weight)[0] ?? null;
}

function weigh(facts: Facts): Mismatch {
  const { name, known, home } = facts;
  const found = SIGNS.map(([weight, sign]) => ({ weight, quote: sign(facts) })).filter(
    ({ quote }) => quote,
  );
  const weight = found.reduce((sum, sign) => sum + sign.weight, 0);
  return {
    brand: known?.brand ?? {
      name: name.text,
      names: [],
      domains: home ? [home.address.domain] : [],
    },
    hasPortalHost: hasPortalHost(facts),
    isExplained:
      found.some(({ weight }) => weight <= -2) ||
      (facts.address.shared !== null && !isCertainlyAnother(facts)),
    weight: isCertainlyAnother(facts) ? weight : Math.min(weight, MOST_IN_DOUBT),
    signs: [
      ...name.places.slice(0, 2),
      ...found.flatMap(({ quote }) => (typeof quote === 'string' ? quote : [])),
    ],
  };
}

/** Anyone may have made a name up. On a free host, so do students, for a college's portal or an app called Buffer. */
function isCertainlyAnother({ known, home, name, address }: Facts): boolean {
  if (home || (known && !known.isOrdinary)) return true;
  if (!address.shared) return known !== null || isInstitution(name);
  return isInstitution(name) && !/universi|college|hospital|energy|demo/.test(name.words.join(' '));
}

function claimsCopyright({ places }: PageName): boolean {
  return places.length >= 2 && places.some((place) => place.startsWith('copyright'));
}

export function isInstitution({ words }: Pick<PageName, 'words'>): boolean {
  const name = words.join(' ');
  return (
    INSTITUTION.test(name) &&
    !/\b(?:food|blood|question|test|word|image|power|piggy|time|demo|sample) ?bank/.test(name)
  );
}

/** The directory's name must be all of the page's name, or all but words such as "Bank". */
function knownAs({ words }: PageName, { catalogue }: Address): Facts['known'] {
  const mention = catalogue.directoryNames
    .mentionsIn(words)
    .find(({ start, end }) =>
      [...words.slice(0, start), ...words.slice(end)].every((word) => FILLER.has(word)),
    );
  return mention ?? null;
}

function homeOf(
  name: PageName,
  brand: Brand | undefined,
  { references, address }: Setting,
): OtherSite | null {
  const use = ({ links, lendsLook, isCanonical }: OtherSite): number =>
    links + 5 * Number(lendsLook) + 5 * Number(isCanonical);
  // A name in another script cannot be compared with a domain, so the page must lean on that site all round.
  const isForeign = !/[a-z]/.test(name.words.join(''));
  const homes = references.others.filter((site) => {
    const { label, shared, owners, residents } = site.address;
    if (brand && residents.includes(brand)) return true;
    if (shared || owners.length > 0 || (label === address.label && !address.shared)) return false;
    return isForeign
      ? site.lendsLook && site.links > references.links / 2
      : fitsName(label, name.words);
  });
  return homes.sort((a, b) => use(b) - use(a))[0] ?? null;
}

/** An organisation has sister and regional domains. But it does not put bait around its own name, or use a free host. */
function isAtHome({ address, name, known, home }: Facts): boolean {
  // A platform shows its own login on its customers' subdomains.
  if (
    address.landlords.some(
      (brand) => brand === known?.brand || home?.address.landlords.includes(brand),
    )
  )
    return true;
  if (!fitsName(address.label, name.words)) return false;
  const hasHome = home !== null || (known !== null && !known.isOrdinary);
  if (address.shared) return !hasHome && !isInstitution(name);
  return !(
    (hasHome || known !== null) &&
    BAIT.test(address.label) &&
    !BAIT.test(name.words.join(''))
  );
}

function copySigns({ home, references: { links, dead } }: Facts): string[] {
  if (!home) return [];
  const { domain } = home.address;
  const leadsHome = home.links >= 2 && home.links >= (links - dead) / 2;
  return [
    home.lendsLook && `its logo or styles come from ${domain}`,
    leadsHome && `${home.links} of its ${links} links lead to ${domain}`,
    home.isCanonical && `its markup says that it belongs on ${domain}`,
  ].filter((sign) => sign !== false);
}

/** A vendor signs its portal, as in "Powered by Finwell". An intruder does not name the site that was broken into. */
function namesItsHost({ address, page, names, name }: Facts): boolean {
  const label = wordsOf(address.label).join('');
  if (address.shared || address.isIp || fitsName(address.label, name.words)) return false;
  if (names.some((other) => other !== name && isNamedAfter(other.words.join(''), label)))
    return true;
  const text =
    page.text.length > 6000 ? `${page.text.slice(0, 3000)} ${page.text.slice(-3000)}` : page.text;
  const vendors = [...text.matchAll(/(?:powered|provided|operated|hosted|secured) by /gi)].map(
    ({ 0: lead, index }) => text.slice(index + lead.length, index + lead.length + 30),
  );
  return (
    vendors.some((vendor) => fitsName(address.label, wordsOf(vendor).slice(0, 2))) ||
    (label.length >= 6 && wordsOf(text.replaceAll(address.host, '')).join('').includes(label))
  );
}

/** The subdomain is that of a service, or names the organisation as a vendor names its customers. */
function hasPortalHost(facts: Facts): boolean {
  const { address, name } = facts;
  const isTenant =
    !address.shared && address.subdomain.split('.').some((part) => fitsName(part, name.words));
  return !mimicsDomain(facts) && (isTenant || isServiceHost(address));
}

/** As `valleycu.org.other.example` and `valleycu-login.other.example` do. */
function mimicsDomain({ address: { subdomain }, name }: Facts): boolean {
  const [, start] =
    /^(.+?)(?:[.-](?:com|org|net|co|gov|edu|example)\b|-(?:log|sign|verif|secur))/.exec(
      subdomain,
    ) ?? [];
  return start !== undefined && fitsName(start, name.words);
}

function isOwnServer(facts: Facts): boolean {
  const { shared, isIp, subdomain, label } = facts.address;
  return !shared && (isIp || subdomain !== '') && !BAIT.test(label) && !hasLooseFile(facts);
}

function isNamedAfter(name: string, label: string): boolean {
  return name.includes(label) || (name.length >= 5 && label.includes(name));
}

/** A form with no action posts to the page's own address, which anyone can type. */
function hasLooseFile({ address, page, targets }: Facts): boolean {
  return [address, ...targets.filter(({ url }) => url.href !== page.url)].some(isLooseFile);
}
