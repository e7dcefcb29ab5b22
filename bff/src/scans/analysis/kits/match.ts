// Runs the kit rules on the pages of one view.
import { unescape } from 'node:querystring';
import { BrandCatalogue } from '../../../brands/catalogue';
import { echoMasker } from '../../../urls/echo-mask';
import type { PrivateValue } from '../../../urls/secrets';
import { KitMatcher } from '../../../verdict/kits/matcher';
import type {
  KitCapture,
  KitRule,
  PageKitMatch,
  Quote,
  Sighting,
} from '../../../verdict/kits/types';
import { eachWithin, type Budget } from './budget';
import { kitCaptureOf, type KitPage, type KitVisit } from './capture';
import { quoteOf } from './quote';

export const KIT_BUDGET: Budget = { eachMs: 1000, totalMs: 5000 };
const MOST_MATCHES = 20;

export interface KitView extends KitVisit {
  /** `text` is what a visitor can read. */
  pages: (KitPage & { step: number; text: string })[];
  /** The private values that the pages may repeat. */
  values: PrivateValue[];
}

export interface KitResult {
  matches: PageKitMatch[];
  /** The ids of the rules that ran out of time. */
  skipped: string[];
}

/** The rules that can score. Those with regular expressions go last, so that they cannot use up the others' time. */
export function scoringRules(rules: KitRule[]): KitRule[] {
  const hasPattern = ({ selections }: KitRule): boolean =>
    [...selections.values()].flat(2).some(({ comparison }) => comparison === 're');
  const scoring = rules.filter(({ kind }) => kind !== 'technique');
  return [...scoring.filter((rule) => !hasPattern(rule)), ...scoring.filter(hasPattern)];
}

/** A page's markup alone, as `phishdown score` is given it. */
export function viewOfMarkup(url: string, html: string, text: string): KitView {
  const pages = [{ step: 0, hop: 0, html, frames: [], text }];
  return { hops: [{ url, headers: [] }], exchanges: [], cookies: [], values: [], pages };
}

export function matchKits(
  rules: KitRule[],
  view: KitView,
  catalogue: BrandCatalogue,
  budget = KIT_BUDGET,
): KitResult {
  const pages = view.pages.map((page) => {
    const capture = kitCaptureOf(page, view, catalogue);
    return {
      ...page,
      capture,
      matcher: new KitMatcher(capture),
      found: new Map<KitRule, Sighting[]>(),
    };
  });
  const skipped = eachWithin(budget, rules, (rule) => {
    for (const { matcher, found } of pages) {
      const sightings = matcher.match(rule);
      if (sightings && found.size < MOST_MATCHES) found.set(rule, sightings);
    }
  });
  return {
    skipped: skipped.map(({ id }) => id),
    matches: pages.flatMap((page) =>
      [...page.found].map(
        ([{ selections: _selections, condition: _condition, ...rule }, sightings]) => ({
          ...rule,
          step: page.step,
          quotes: quotesOf(sightings, page, view),
        }),
      ),
    ),
  };
}

/** The longest first, since it says most. */
function quotesOf(
  sightings: Sighting[],
  page: { capture: KitCapture; text: string },
  { hops, values }: KitView,
): Quote[] {
  const mask = echoMasker(values);
  const links = hops.flatMap(({ url }) => [url, unescape(unescape(url))]).map(squeezed);
  const pageText = squeezed(page.text);
  return sightings
    .toSorted((a, b) => b.text.length - a.text.length)
    .map((sighting) => ({
      field: sighting.field,
      text: quoteOf(sighting, page.capture, mask),
      isInLink: links.some((link) => link.includes(squeezed(sighting.text))),
      isInText: pageText.includes(squeezed(sighting.text)),
    }));
}

/** A page reflows white space, and a query spells it as a plus. */
function squeezed(text: string): string {
  return text.replace(/[\s+]+/g, '');
}
