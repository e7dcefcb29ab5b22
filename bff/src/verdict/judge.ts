import { SCORE_FROM, type Cause, type Verdict } from '@phishdown/contract';
import type { PageContent } from '../capture/page/types';
import type { View } from '../capture/types';
import type { Evidence } from '../evidence/types';
import { addressOf } from './address';
import { applyRules, type RuleHit } from './rule';
import { DISGUISE_RULES } from './rules/disguise';
import { EXFILTRATION_RULES } from './rules/exfiltration';
import { HARVESTING_RULES } from './rules/harvesting';
import { IMPERSONATION_RULES } from './rules/impersonation';
import { NAME_RULES } from './rules/names';
import { TRANSPORT_RULES } from './rules/transport';
import { subjectOf } from './subject';
import { tally, type Tally } from './tally';

/** Raise it with every change that can move a score. */
export const RULESET_VERSION = '1';

const ADDRESS_RULES = [...DISGUISE_RULES, ...NAME_RULES];
const PAGE_RULES = [
  ...ADDRESS_RULES,
  ...IMPERSONATION_RULES,
  ...HARVESTING_RULES,
  ...EXFILTRATION_RULES,
];

/** The page that decides a scan. */
export interface Focus {
  view: number;
  hop: number;
  url: string;
  hits: RuleHit[];
}

export interface Judgement extends Tally {
  verdict: Verdict;
  summary: string;
  cause: Cause | null;
}

export function hitsOn(url: string, page: PageContent | null): RuleHit[] {
  return applyRules(PAGE_RULES, subjectOf(addressOf(new URL(url)), page));
}

/** The last page, unless an earlier one is worse. */
export function findFocus(views: View[]): Focus {
  const candidates = views.flatMap(({ hops, pages }, view) =>
    hops
      .map(({ url }, hop) => ({ view, hop, url, page: pages.find((page) => page.hop === hop) }))
      .filter(({ hop, page }) => page ?? hop === hops.length - 1)
      .reverse()
      .map(({ page, ...place }) => ({ ...place, hits: hitsOn(place.url, page?.content ?? null) })),
  );
  return candidates.reduce((worst, next) =>
    tally(next.hits).score > tally(worst.hits).score ? next : worst,
  );
}

export function judgeScan(views: View[], focus: Focus, evidence: Evidence): Judgement {
  const view = views[focus.view];
  const submitted = subjectOf(addressOf(new URL(view?.hops[0]?.url ?? focus.url)), null);
  const onTheWay = applyRules(ADDRESS_RULES, submitted).filter(
    ({ id }) => !focus.hits.some((hit) => hit.id === id),
  );
  const { score, findings } = tally([
    ...focus.hits,
    ...onTheWay,
    ...applyRules(TRANSPORT_RULES, evidence),
  ]);

  const cause = view?.unseen ?? null;
  const reason = findings[0]?.description ?? '';
  if (score >= SCORE_FROM.high)
    return { score, findings, cause, verdict: 'malicious', summary: reason };
  if (cause) return { score, findings, cause, verdict: 'inconclusive', summary: cause.message };
  if (score >= SCORE_FROM.suspicious)
    return { score, findings, cause, verdict: 'suspicious', summary: reason };
  return {
    score,
    findings,
    cause,
    verdict: 'clean',
    summary: 'We opened the page and found no sign of phishing.',
  };
}
