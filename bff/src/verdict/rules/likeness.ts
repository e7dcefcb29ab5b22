// Pages that wear a taught brand's pictures. Many honest sites share a template, so a look alone counts for nothing.
import type { Brand } from '../../brands/catalogue';
import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import type { Sighting } from '../../pictures/likeness/types';
import { claimedIn, namesOwnSite } from '../brand/page-claim';
import { isAboutScams, passwordPromptInPictures } from '../brand/page-kind';
import type { PageName } from '../brand/page-names';
import { isSiteOfItsOwn, isSurelyAtHead, namesOtherThan } from '../brand/taught-brand';
import type { Hit, Rule } from '../rule';
import type { Subject } from '../subject';
import { SECRET_NAMES } from './harvesting';

const LONGEST_LOGIN = 3000;
const LONGEST_FIRST_STEP = 600;

/** One brand's sighting on a page that asks for something, and does not explain itself. */
interface Suspicion extends Sighting, Pick<Subject, 'address'> {
  brand: Brand;
  page: PageContent;
  /** What it asks for, in words. */
  request: string;
  asksForSecret: boolean;
  otherNames: PageName[];
  isSiteOfItsOwn: boolean;
}

function likenessRule(
  id: string,
  test: (suspicion: Suspicion) => { points: number; sign: string; evidence: string } | null,
): Rule<Subject> {
  return {
    id,
    group: 'impersonation',
    test(subject): Hit | null {
      for (const suspicion of suspicionsOf(subject)) {
        const found = test(suspicion);
        if (!found) continue;
        const { brand, request, address } = suspicion;
        return {
          points: found.points,
          description: `The page ${found.sign} of ${brand.name} and asks for ${request}, but ${address.domain} is not a ${brand.name} site.`,
          evidence: found.evidence,
          brand,
        };
      }
      return null;
    },
  };
}

export const LIKENESS_RULES: Rule<Subject>[] = [
  likenessRule('brand-logo', (suspicion) => {
    const { logo, asksForSecret, brand } = suspicion;
    if (!logo || !wearsLogo(suspicion)) return null;
    const evidence = `a picture on the page is ${percent(logo.likeness)} like the logo on ${brand.domains[0]}`;
    return { points: asksForSecret ? 62 : 45, sign: 'shows the logo', evidence };
  }),

  likenessRule('brand-favicon', (suspicion) => {
    const { favicon, asksForSecret, brand } = suspicion;
    if (!favicon || !asksForSecret || !wearsFavicon(suspicion)) return null;
    const evidence = `its favicon is ${percent(favicon.likeness)} like that of ${brand.domains[0]}`;
    return { points: favicon.isEmblem ? 55 : 35, sign: 'has the favicon', evidence };
  }),

  likenessRule('brand-look', (suspicion) => {
    const { hasLook, page, brand, address } = suspicion;
    if (!hasLook) return null;
    const drawnName = page.pictureLines.find(
      ({ text, isAboveForm }) =>
        isAboveForm &&
        claimedIn(wordsOf(text), address.catalogue).some((name) => name.brand === brand),
    );
    const isMarked =
      wearsLogo(suspicion) || (suspicion.favicon?.isEmblem && wearsFavicon(suspicion));
    // A logo that was found and does not count is a partner's, and so is the name in it.
    if (!isMarked && (!drawnName || suspicion.logo || goesByOtherName(suspicion))) return null;
    const evidence = `its layout and colours are those of ${brand.domains[0]}`;
    return {
      points: isMarked ? 15 : 55,
      sign: 'copies the look',
      evidence: drawnName ? `${evidence}; picture text "${drawnName.text}"` : evidence,
    };
  }),
];

function suspicionsOf({
  page,
  address,
  names,
  references,
  secrets: [secret],
}: Subject): Suspicion[] {
  if (!page?.sightings?.length || !references) return [];
  const isDrawnLogin = passwordPromptInPictures(page) !== undefined;
  const request = secret
    ? SECRET_NAMES[secret.kind]
    : isDrawnLogin
      ? SECRET_NAMES.password
      : firstStepOf(page);
  if (!request) return [];
  // A partner shows the logo beside its own login, under its own name.
  const texts = names.map(({ text }) => text);
  const explainsItself = isAboutScams(page) || (!address.shared && namesOwnSite(texts, address));
  return page.sightings.flatMap((sighting) => {
    const brand = address.catalogue.brands.find(({ ownId }) => ownId === sighting.ownId);
    if (!brand || (explainsItself && !isDressedAs(sighting))) return [];
    const otherNames = namesOtherThan(brand, names, address);
    return {
      ...sighting,
      brand,
      page,
      address,
      request,
      otherNames,
      isSiteOfItsOwn: isSiteOfItsOwn(otherNames, references),
      asksForSecret: secret !== undefined || isDrawnLogin,
    };
  });
}

/** Some logins ask who the visitor is before they ask for a password. A newsletter's form asks the same. */
function firstStepOf({ text, title, buttons, forms }: PageContent): string | undefined {
  const asksWho = forms.some(({ fields }) => fields.some(({ kind }) => kind === 'user'));
  const isLogin = /\b(?:log|sign) ?[io]n\b/i.test([title, ...buttons].join(' '));
  return asksWho && isLogin && text.length < LONGEST_FIRST_STEP ? 'a user name' : undefined;
}

function goesByOtherName({ otherNames }: Suspicion): boolean {
  // A kit's title and heading often repeat a pretext, such as "Unusual activity".
  return otherNames.some(
    ({ places }) => places.length >= 2 && places.some((place) => !/^(?:title|heading)/.test(place)),
  );
}

/** With the brand's look, and its logo at the head, a page is a copy whatever it calls itself. */
function isDressedAs({ logo, hasLook }: Sighting): boolean {
  return hasLook && isSurelyAtHead(logo);
}

function wearsLogo(suspicion: Suspicion): boolean {
  const { logo, page } = suspicion;
  if (logo?.isAtHead) return isDressedAs(suspicion) || !goesByOtherName(suspicion);
  return logo !== null && !suspicion.isSiteOfItsOwn && page.text.length < LONGEST_LOGIN;
}

/** A favicon that is no part of the logo may have come with a template. It counts only where nothing else tells whose page this is. */
function wearsFavicon(suspicion: Suspicion): boolean {
  const { favicon, hasLook, otherNames, page } = suspicion;
  if (goesByOtherName(suspicion) || page.text.length >= LONGEST_LOGIN) return false;
  if (favicon?.isEmblem) return true;
  const hasPictures = page.assets.some(({ tag }) => tag === 'image') || page.tagCounts.has('svg');
  return !hasLook && !hasPictures && otherNames.length === 0;
}

function percent(likeness: number): string {
  return `${Math.round(100 * likeness)}%`;
}
