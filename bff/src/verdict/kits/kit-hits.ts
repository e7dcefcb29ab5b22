// Decides what the rules that matched a page say about it.
import { BrandCatalogue } from '../../brands/catalogue';
import type { PageContent } from '../../capture/page/types';
import { addressOf } from '../address';
import type { RuleHit } from '../rule';
import { asksForSecrets } from '../scored-page';
import { isTargetsOwnSite, targetedBrand } from './targets';
import type { Field, KitMatch, Quote } from './types';

export const PUBLIC_CREDIT = 'Indicator of Kit by phish.report and contributors, ODbL';

/** A kit makes a page malicious. A conviction takes other signs as well. */
const POINTS = { sure: 60, tentative: 25 };
const MOST_SHOWN = { quotes: 3, otherRules: 3 };
const ADDRESS_FIELDS: Field[] = ['hostname', 'requests'];
const ARTICLE_CHARS = 2000;
const ABOUT_THREATS = /phishing|malware|scam|\bkits?\b|\bio[ck]s?\b/i;

/** One finding, for the match that says most. It is added beside the model's, and is no input of the model. */
export function kitHits(
  url: string,
  page: PageContent | null,
  matches: KitMatch[],
  catalogue: BrandCatalogue,
): RuleHit[] {
  if (!page || matches.length === 0) return [];
  const address = addressOf(new URL(url), catalogue);
  // Many kits are copies of the real page, so their rules may match the original.
  if (address.owners.length > 0) return [];
  const [best, ...others] = matches
    .filter((match) => match.kind !== 'technique' && !isTargetsOwnSite(address, match))
    .filter(({ quotes }) => !quotes.every((quote) => isOnlyRepeated(quote, page)))
    .sort((a, b) => pointsOf(b) - pointsOf(a) || b.targets.length - a.targets.length);
  if (!best) return [];
  const brand = targetedBrand(best, page, catalogue);
  const what = best.kind === 'malware' ? 'known malware' : 'a known phishing kit';
  const aim = brand ? `, which targets ${brand.name}` : '';
  return [
    {
      id: 'known-kit',
      group: 'kit',
      points: pointsOf(best),
      description: `The page matches the rule for ${what}, "${best.title}"${aim}.`,
      evidence: evidenceOf(best, others),
      brand,
    },
  ];
}

/** The title of the rule that a finding of `kitHits` tells of. */
export function kitNamedBy({
  id,
  description,
}: Pick<RuleHit, 'id' | 'description'>): string | undefined {
  return id === 'known-kit' ? /"(.+)"/s.exec(description)?.[1] : undefined;
}

/** Anyone can type a kit's string after an honest site's name, so a match that needs the link's text convicts nobody. */
export function withoutLinkText(matches: KitMatch[]): KitMatch[] {
  return matches.filter(({ quotes }) => !quotes.some(({ isInLink }) => isInLink));
}

function pointsOf({ isTentative }: KitMatch): number {
  return isTentative ? POINTS.tentative : POINTS.sure;
}

/** A search page repeats its query, and an article quotes the kit that it describes. */
function isOnlyRepeated({ field, isInLink, isInText }: Quote, page: PageContent): boolean {
  if (ADDRESS_FIELDS.includes(field)) return false;
  return isInLink || (isInText && isArticle(page));
}

function isArticle(page: PageContent): boolean {
  if (page.tagCounts.has('pre') || page.tagCounts.has('code')) return true;
  if (asksForSecrets({ page })) return false;
  return page.text.length >= ARTICLE_CHARS || ABOUT_THREATS.test(`${page.title} ${page.text}`);
}

/** The credit comes first, since long evidence is cut. */
function evidenceOf({ id, origin, quotes }: KitMatch, others: KitMatch[]): string {
  const credit = origin === 'public' ? PUBLIC_CREDIT : "this installation's own";
  const shown = quotes.slice(0, MOST_SHOWN.quotes).map(({ field, text }) => `${field} "${text}"`);
  const more = others.slice(0, MOST_SHOWN.otherRules).map((other) => other.id);
  return `rule ${id} (${credit}): ${shown.join(', ')}${more.length > 0 ? `; also ${more.join(', ')}` : ''}`;
}
