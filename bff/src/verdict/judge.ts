import { SCORE_FROM, type Cause, type Verdict } from '@phishdown/contract';
import type { View } from '../capture/types';
import type { Evidence } from '../evidence/types';
import { hitsOn, hitsOnTheWay } from './assess';
import { applyRules, type RuleHit } from './rule';
import { TRANSPORT_RULES } from './rules/transport';
import { tally, type Tally } from './tally';

/** Raise it with every change that can move a score. */
export const RULESET_VERSION = '1';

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
  const onTheWay = hitsOnTheWay(view?.hops[0]?.url ?? focus.url).filter(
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
