// What `phishdown rules test` shows of one rule on one view.
import { BrandCatalogue } from '../../../brands/catalogue';
import { readCapturedPage } from '../../../capture/page/read-page';
import { echoMasker } from '../../../urls/echo-mask';
import type { Mask } from '../../../urls/mask-strings';
import { maskSecrets } from '../../../urls/secrets';
import { kitHits } from '../../../verdict/kits/kit-hits';
import { KitMatcher } from '../../../verdict/kits/matcher';
import type { FieldTest, KitCapture, KitRule, Sighting } from '../../../verdict/kits/types';
import { framedValues } from '../echoes';
import { kitCaptureOf, type KitPage } from './capture';
import { matchKits, type KitView } from './match';
import { quoteOf } from './quote';

export interface StoredKitView extends Omit<KitView, 'pages'> {
  pages: (KitPage & { step: number })[];
}

interface ValueResult extends Pick<FieldTest, 'field' | 'comparison'> {
  value: string;
  found: { where: string; quote: string } | null;
}

export interface PageExplanation {
  step: number;
  url: string;
  outcome: 'match' | 'no match' | 'skipped';
  /** What the match would add to the page's score. */
  points: number;
  selections: { name: string; isMatch: boolean; values: ValueResult[] }[];
}

export function explainRule(
  rule: KitRule,
  view: StoredKitView,
  catalogue: BrandCatalogue,
): PageExplanation[] {
  return view.pages.map((page) => {
    const url = view.hops[page.hop]?.url ?? '';
    const { content } = readCapturedPage({ ...page, url });
    const values = [...view.values, ...framedValues(content)];
    const pages = [{ ...page, text: content.text }];
    const { matches, skipped } = matchKits([rule], { ...view, values, pages }, catalogue);
    const mask = echoMasker(values);
    const facts = { step: page.step, url: mask(maskSecrets(url)) };
    if (skipped.length > 0) return { ...facts, outcome: 'skipped', points: 0, selections: [] };
    return {
      ...facts,
      outcome: matches.length > 0 ? 'match' : 'no match',
      points: kitHits(url, content, matches, catalogue)[0]?.points ?? 0,
      selections: explainSelections(rule, kitCaptureOf(page, view, catalogue), mask),
    };
  });
}

function explainSelections(
  { selections }: KitRule,
  capture: KitCapture,
  mask: Mask,
): PageExplanation['selections'] {
  const matcher = new KitMatcher(capture);
  const explainValue = (test: FieldTest, value: string): ValueResult => {
    const [sighting] = matcher.find(test, value) ?? [];
    const found = sighting && {
      where: placeOf(sighting, capture, mask),
      quote: quoteOf(sighting, capture, mask),
    };
    return { field: test.field, comparison: test.comparison, value, found: found ?? null };
  };
  return [...selections].map(([name, selection]) => ({
    name,
    isMatch: matcher.select(selection) !== null,
    values: selection
      .flat()
      .flatMap((test) => test.values.map((value) => explainValue(test, value))),
  }));
}

/** A line of a long text, or the whole of a short one. */
function placeOf(sighting: Sighting, capture: KitCapture, mask: Mask): string {
  const { field, item, offset } = sighting;
  const texts = capture[field];
  const whole = texts[item] ?? '';
  if (!['html', 'dom', 'js', 'css'].includes(field))
    return `in ${quoteOf({ ...sighting, text: whole }, capture, mask)}`;
  const line = `at line ${whole.slice(0, offset).split('\n').length}`;
  return texts.length > 1 ? `${line} of ${field} ${item + 1} of ${texts.length}` : line;
}
