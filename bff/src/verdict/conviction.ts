// A wrong listing harms an innocent owner, so these judgements trust less than the score does.
import {
  RISKY_DOMAIN_AGE_DAYS,
  SCORE_FROM,
  type ReferrerChoice,
  type UserAgentChoice,
} from '@phishdown/contract';
import { unescape } from 'node:querystring';
import { BrandCatalogue } from '../brands/catalogue';
import { wordsOf } from '../brands/words';
import type { Evidence, ListHit } from '../evidence/types';
import { hostnameOf } from '../urls/host';
import { sharedHostOf } from '../urls/shared-hosts';
import { addressOf } from './address';
import { decideVerdict, outsideHits } from './decide';
import { hitsOn } from './hits';
import { kitHits, withoutLinkText } from './kits/kit-hits';
import { sharedPartHits } from './parts/finding';
import { CONTENT_GROUPS, type Group, type RuleHit } from './rule';
import type { ScoredViews } from './score-views';
import type { ScoredPage } from './scored-page';
import { tally, type Tally } from './tally';

const CONTENT_POINTS = { toConvict: 45, toCount: 25 };
const SEARCH_PATH = /\/(?:search|suche|recherche|buscar|find|tags?|q|s|wiki)\/.*/i;

export interface Conviction {
  /** The hop that served the page. */
  url: string;
  /** The view that was shown it. */
  visitor: { userAgent: UserAgentChoice; referrer: ReferrerChoice };
  score: number;
  reason: string;
  brand: string | null;
  /** The name was made for this: it is new, and imitates a brand. */
  isNewAndDeceptive: boolean;
}

/** A hop that is malicious by its content or a list. */
export interface Threat {
  host: string;
  url: string;
  brand: string | null;
}

/** What a scan may be used for: a conviction can list a page, and a threat is counted in the statistics. */
export interface Accusation {
  conviction: Conviction | null;
  threat: Threat | null;
}

export function accusationOf(
  scoredViews: ScoredViews,
  evidence: Evidence,
  catalogue: BrandCatalogue,
): Accusation {
  const { judged } = scoredViews;
  const kit = kitHits(judged.url, judged.page, withoutLinkText(judged.kitMatches), catalogue);
  // A kit may have taken a part that is only odd from an honest site.
  const parts = evidence.sharedParts?.isTelling ? sharedPartHits(evidence) : [];
  const hits = [...hitsWithoutTypedText(judged, catalogue), ...kit, ...parts];
  const content = contentOf(hits);
  const naming = hits.find((hit) => hit.brand && hit.group === 'impersonation') ?? kit[0];
  const brand = naming?.brand?.name ?? null;

  // Only other people's entries on this very hop may add to a conviction.
  const independent = withLists(evidence, ({ isOwn, url }) => !isOwn && url === judged.url);
  const score = Math.min(
    decideVerdict(scoredViews, independent, catalogue).score,
    tally([...hits, ...outsideHitsOnPage(scoredViews, independent)]).score,
  );
  const conviction = score >= SCORE_FROM.critical &&
    content.score >= CONTENT_POINTS.toConvict && {
      url: judged.url,
      visitor: { userAgent: judged.view.device, referrer: judged.view.referrer },
      score,
      reason: content.findings[0]?.description ?? '',
      brand,
      isNewAndDeceptive:
        (evidence.domainAge ?? Infinity) < RISKY_DOMAIN_AGE_DAYS &&
        hits.some(({ group }) => group === 'name'),
    };
  const isMalicious = score >= SCORE_FROM.high && content.score >= CONTENT_POINTS.toCount;
  return {
    conviction: conviction || null,
    threat: isMalicious
      ? { host: hostnameOf(judged.url), url: bare(judged.url), brand }
      : listedThreat(evidence, judged),
  };
}

/** Anyone can type a path, a query or, under wildcard DNS, a subdomain. The page is judged without them. */
function hitsWithoutTypedText({ url, page }: ScoredPage, catalogue: BrandCatalogue): RuleHit[] {
  if (!page || !/^https?:/.test(url)) return [];
  const address = addressOf(new URL(url), catalogue);
  if (address.owners.length > 0) return [];
  const host = address.shared?.tenancy === 'path' ? address.host : address.domain;
  // A subdomain may also speak for the page, as that of a vendor's portal does.
  const hits = [...new Set([host, address.host])]
    .map((name) => hitsOn(`https://${name}/`, page, catalogue))
    .reduce((a, b) => (contentOf(b).score < contentOf(a).score ? b : a));
  // A search page repeats whatever brand it is asked for, beside its own login form.
  const asked = address.url.search + (SEARCH_PATH.exec(address.url.pathname)?.[0] ?? '');
  const words = wordsOf(unescape(asked).replace(/(?<!\S)\S+@[\w.-]+/g, ''));
  const echoed = catalogue.names.mentionsIn(words).map(({ brand }) => brand);
  const isEchoed = ({ brand, group }: RuleHit): boolean =>
    brand !== undefined &&
    group === 'impersonation' &&
    (echoed.includes(brand) ||
      ` ${words.join(' ')} `.includes(` ${wordsOf(brand.name).join(' ')} `));
  return hits.some(isEchoed)
    ? hits.filter(({ group }) => group !== 'impersonation' && group !== 'model')
    : hits;
}

function contentOf(hits: RuleHit[]): Tally {
  return tally(hits.filter(({ group }) => CONTENT_GROUPS.includes(group)));
}

/** Anyone can point a link of ill repute, or one that sorts its visitors, at an honest page. */
function outsideHitsOnPage(scoredViews: ScoredViews, evidence: Evidence): RuleHit[] {
  const { judged, perView } = scoredViews;
  const isHere = ({ url }: { url: string }): boolean => hostnameOf(url) === hostnameOf(judged.url);
  const isOwn: Partial<Record<Group, boolean>> = {
    reputation: isHere(judged.view.hops[0] ?? judged),
    cloaking: perView.every(({ view }) => view.hops.some(isHere)),
  };
  return outsideHits(scoredViews, evidence).filter(({ group }) => isOwn[group] ?? true);
}

function withLists(evidence: Evidence, isKept: (hit: ListHit) => boolean): Evidence {
  return { ...evidence, lists: { ...evidence.lists, data: evidence.lists.data?.filter(isKept) } };
}

/** It is shown as the list names it, not with whatever a visitor typed around that. */
function listedThreat({ lists }: Evidence, judged: ScoredPage): Threat | null {
  const hits = (lists.data ?? []).filter(
    ({ scope, url }) => scope !== 'ipfs' || sharedHostOf(hostnameOf(url)),
  );
  const hit = hits.find(({ url }) => url === judged.url) ?? hits.at(-1);
  if (!hit) return null;
  const url = bare(hit.scope === 'ipfs' ? hit.url : `${new URL(hit.url).protocol}//${hit.entry}`);
  return { host: hostnameOf(url), url, brand: null };
}

function bare(address: string): string {
  const { protocol, pathname } = new URL(address);
  return `${protocol}//${hostnameOf(address)}${pathname}`;
}
