import { BrandCatalogue, type Brand } from '../../brands/catalogue';
import type { Mention } from '../../brands/names';
import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import { addressFrom, type Address } from '../address';
import { passwordPromptInPictures } from './page-kind';
import { COPYRIGHT, FILLER, siteNameOf, TITLE_PARTS } from './page-names';

/** The brand that a page presents itself as, and what shows it. */
export interface Claim {
  brand: Brand;
  isStrong: boolean;
  /** The page's own words call it by the name. Otherwise they only mention it, or a picture does. */
  isOutright: boolean;
  signs: string[];
}

interface Sign {
  brand: Brand;
  weight: number;
  isOrdinary: boolean;
  quote: string;
}

/** "Sign in with Google" and "follow us on Facebook" name a brand without claiming to be it. */
const REFERS = new Set(
  'with via using through by on from mit avec con com met przez через accept like'.split(' '),
);
/** "Google Authenticator" is a tool that any site may ask its visitors to use. */
const TOOLS = new Set('authenticator recaptcha maps analytics translate'.split(' '));
const CHECKOUT =
  /check ?out|\b(?:cart|basket|donat\w+|kasse|warenkorb|panier|commande|carrito|carrello)\b/i;
const WAYS_TO_PAY =
  /^(?:PayPal|Visa|Mastercard|American Express|Stripe|Klarna|Venmo|Apple|Google)$/;

const SIGN_ON_BUTTON = /btn|button|버튼|oauth|sso|social|share|badge|store/i;
const SHORT_PAGE = 1500;
const NEEDED = { weak: 2, strong: 3 };

export function claimOf(page: PageContent, address: Address): Claim | null {
  const { catalogue } = address;
  const siteName = siteNameOf(page);
  const copyrights = [...page.text.matchAll(COPYRIGHT)].slice(0, 5);
  const drawn = drawnHeadingSigns(page, catalogue);
  const zones: Sign[][] = [
    titleSigns(page.title, catalogue),
    bareNames(siteName, 2, 'site name', catalogue),
    [
      ...page.headings
        .slice(0, 4)
        .flatMap((heading) => bareNames(heading, 2, 'heading', catalogue)),
      ...drawn,
    ],
    copyrights.flatMap(([line, holder = '']) =>
      signs(
        catalogue.names.mentionsIn(wordsOf(holder)).filter(({ start }) => start === 0),
        2,
        `notice "${line.trim()}"`,
      ),
    ),
    logoSigns(page, catalogue),
    iconSigns(page, catalogue),
    page.text.length < SHORT_PAGE ? textSigns(page.text, catalogue) : [],
  ];
  // On a free host the name is whatever its tenant typed a minute ago, and vouches for nothing.
  const namesItself =
    !address.shared &&
    namesOwnSite([page.title, siteName, ...copyrights.map(([line]) => line)], address);

  // Under its own name and at length, a page is about the brand.
  const ownNameDoubt = page.text.length < SHORT_PAGE ? 2 : 4;
  const isCheckout = CHECKOUT.test(`${page.title} ${page.headings[0] ?? ''}`);

  let best: (Claim & { weight: number }) | null = null;
  for (const brand of new Set(zones.flat().map((sign) => sign.brand))) {
    const isInTitle = zones[0]?.some((sign) => sign.brand === brand);
    if (address.residents.includes(brand)) continue;
    if (isCheckout && !isInTitle && WAYS_TO_PAY.test(brand.name)) continue;
    const found = zones.flatMap((zone) => zone.filter((sign) => sign.brand === brand).slice(0, 1));
    const doubt =
      (found.every((sign) => sign.isOrdinary) ? 1 : 0) + (namesItself ? ownNameDoubt : 0);
    const weight = found.reduce((sum, sign) => sum + sign.weight, -doubt);
    if (weight < NEEDED.weak || weight <= (best?.weight ?? 0)) continue;
    best = {
      brand,
      weight,
      isStrong: weight >= NEEDED.strong,
      isOutright: found.some((sign) => sign.weight >= NEEDED.weak && !drawn.includes(sign)),
      signs: found.map(({ quote }) => quote),
    };
  }
  return best;
}

function signs(
  mentions: Pick<Mention, 'brand' | 'isOrdinary'>[],
  weight: number,
  quote: string,
): Sign[] {
  return mentions.map(({ brand, isOrdinary }) => ({ brand, isOrdinary, weight, quote }));
}

export function claimedIn(words: string[], catalogue: BrandCatalogue): Mention[] {
  return catalogue.names.mentionsIn(words).filter(({ start, end }) => {
    if (TOOLS.has(words[end] ?? '')) return false;
    const isLogOn = words[start - 1] === 'on' && /^(?:log|sign)$/.test(words[start - 2] ?? '');
    return isLogOn || !REFERS.has(words[start - 1] ?? '');
  });
}

/** Brands that `text` names with at most one other word of substance. */
function bareNames(text: string, weight: number, zone: string, catalogue: BrandCatalogue): Sign[] {
  const words = wordsOf(text);
  const mentions = claimedIn(words, catalogue);
  const others = words.filter(
    (word, at) => !FILLER.has(word) && !mentions.some(({ start, end }) => at >= start && at < end),
  );
  // "Apple Orchard" is not Apple.
  const bare = mentions.filter(({ isOrdinary }) => others.length <= (isOrdinary ? 0 : 1));
  return signs(bare, weight, `${zone} "${text}"`);
}

function titleSigns(title: string, catalogue: BrandCatalogue): Sign[] {
  const quote = `title "${title}"`;
  return [
    ...bareNames(title, 3, 'title', catalogue),
    ...title
      .split(TITLE_PARTS)
      .flatMap((part) =>
        bareNames(part, 2, 'title', catalogue).map((sign) => ({ ...sign, quote })),
      ),
    ...signs(claimedIn(wordsOf(title), catalogue), 1, quote),
  ];
}

/** A row of payment or social logos is decoration; one brand's logo at the top is a claim. */
function logoSigns({ assets }: PageContent, catalogue: BrandCatalogue): Sign[] {
  const images = assets.filter(({ tag }) => tag === 'image').slice(0, 3);
  const found = images.flatMap(({ url, alt }) => {
    const file = url.startsWith('data:') ? '' : (url.split('?')[0]?.split('/').at(-1) ?? '');
    if (SIGN_ON_BUTTON.test(`${alt} ${file}`)) return [];
    return signs(claimedIn(wordsOf(`${alt} ${file}`), catalogue), 1, `image "${alt || file}"`);
  });
  return new Set(found.map(({ brand }) => brand)).size === 1 ? found : [];
}

/** Only the top of a form's pictures is its heading. Lower down are the logos of sign-on and payment providers. */
function drawnHeadingSigns(page: PageContent, catalogue: BrandCatalogue): Sign[] {
  if (page.forms.length === 0 && !passwordPromptInPictures(page)) return [];
  const found = page.pictureLines
    .filter(({ isAboveForm }) => isAboveForm)
    .slice(0, 2)
    .flatMap(({ text }) => bareNames(text, 2, 'picture text', catalogue));
  return new Set(found.map(({ brand }) => brand)).size === 1 ? found : [];
}

function iconSigns(page: PageContent, catalogue: BrandCatalogue): Sign[] {
  return page.assets
    .filter(({ tag }) => tag === 'icon')
    .slice(0, 3)
    .flatMap(({ url }) => {
      const from = addressFrom(url, page.url, catalogue);
      // These also serve the icons of their customers' sites.
      if (
        !from ||
        /gstatic|googleapis|blogger|secureserver|alicdn|twimg|githubassets|yimg/.test(from.domain)
      )
        return [];
      return signs(
        from.owners.map((brand) => ({ brand, isOrdinary: false })),
        2,
        `icon from ${from.host}`,
      );
    });
}

function textSigns(text: string, catalogue: BrandCatalogue): Sign[] {
  const words = wordsOf(text);
  return claimedIn(words, catalogue).flatMap((mention) => {
    const isAccount = /^(?:account|id|password|wallet|konto|compte)$/.test(
      words[mention.end] ?? '',
    );
    const isYours = isAccount && /^(?:your|ihr|ihrem|votre)$/.test(words[mention.start - 1] ?? '');
    // "Sign in with your Microsoft account" offers single sign-on.
    if (isYours && words[mention.start - 2] === 'with') return [];
    const phrase = words.slice(Math.max(0, mention.start - 3), mention.end + 3).join(' ');
    return signs([mention], isYours ? 2 : 1, `text "${phrase}"`);
  });
}

/** Whether the page calls itself by its own domain's name, as a site with nothing to hide does. */
export function namesOwnSite(texts: string[], { label, catalogue }: Address): boolean {
  const own = wordsOf(label);
  if (
    own.join('').length < 4 ||
    catalogue.names.mentionsIn(own).length > 0 ||
    own.every((word) => FILLER.has(word))
  )
    return false;
  // A typo that drops the first or last letter of a taught brand's name is still a part of that name.
  const isTypo = ({ brand, key }: Mention): boolean =>
    brand.ownId !== undefined && key.includes(own.join(''));
  return texts
    .map(wordsOf)
    .some(
      (words) =>
        words.join('').includes(own.join('')) && !catalogue.names.mentionsIn(words).some(isTypo),
    );
}
