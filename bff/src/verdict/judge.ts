import { SCORE_FROM, type Cause, type Finding, type Verdict } from '@phishdown/contract';
import type { View } from '../capture/types';
import type { Evidence } from '../evidence/types';
import { hitsOn, hitsOnTheWay } from './assess';
import { applyRules, type RuleHit } from './rule';
import { areOnOneSite, asksForSecrets, CLOAKING_RULES, type Sight } from './rules/cloaking';
import { LIST_RULES } from './rules/lists';
import { REGISTRATION_RULES } from './rules/registration';
import { REPUTATION_RULES } from './rules/reputation';
import { TRANSPORT_RULES } from './rules/transport';
import { tally, type Tally } from './tally';

/** Raise it with every change that can move a score. */
export const RULESET_VERSION = '4';

/** The worst page of one view, and where it is stored. */
export interface Focus extends Sight {
  view: number;
  hop: number;
}

export interface Weighing {
  /** The page that decides the scan. */
  focus: Focus;
  /** One for each view, in order. */
  sights: Focus[];
}

export interface Judgement extends Tally {
  verdict: Verdict;
  summary: string;
  cause: Cause | null;
  isCloaked: boolean;
}

/** The chosen view, which is the first, decides unless the other has more to tell. */
export function weighViews(views: View[]): Weighing {
  const sights = views.map(worstPageOf);
  return { sights, focus: sights.reduce((kept, next) => (displaces(next, kept) ? next : kept)) };
}

/** The last page, unless an earlier one is worse. */
function worstPageOf(visit: View, view: number): Focus {
  return visit.hops
    .map(({ url }, hop) => {
      const page = visit.pages.find((shown) => shown.hop === hop)?.content ?? null;
      return { visit, view, hop, url, page };
    })
    .filter(({ hop, page }) => page ?? hop === visit.hops.length - 1)
    .map((place) => {
      const hits = hitsOn(place.url, place.page);
      return { ...place, hits, score: tally(hits).score };
    })
    .reduceRight((worst, earlier) => (earlier.score > worst.score ? earlier : worst));
}

function displaces(other: Sight, chosen: Sight): boolean {
  if (isBad(other, chosen) && other.score > chosen.score) return true;
  const { unseen } = chosen.visit;
  // A file is what that visitor really gets, and a harmless page for others must not vouch for it.
  if (!unseen || unseen.code === 'download' || isBad(chosen, other)) return false;
  return !other.visit.unseen;
}

/** An error or a bot check is scored on little but its address, which a seen page judges better. */
function isBad(sight: Sight, rival: Sight): boolean {
  if (!sight.visit.unseen || rival.visit.unseen || asksForSecrets(sight))
    return sight.score >= SCORE_FROM.suspicious;
  return sight.score >= SCORE_FROM.high && !areOnOneSite(sight, rival);
}

/** What speaks against a scan besides its address and its page. */
export function outsideHits({ focus, sights }: Weighing, evidence: Evidence): RuleHit[] {
  const other = sights.find((sight) => sight !== focus);
  return [
    ...applyRules(CLOAKING_RULES, { judged: focus, other }),
    ...applyRules(TRANSPORT_RULES, evidence),
    ...applyRules(REGISTRATION_RULES, { ...evidence, pageScore: focus.score }),
    ...applyRules(REPUTATION_RULES, { ...evidence, url: submittedUrl(focus) }),
    ...applyRules(LIST_RULES, evidence),
  ];
}

function submittedUrl({ visit, url }: Focus): string {
  return visit.hops[0]?.url ?? url;
}

export function judgeScan(weighing: Weighing, evidence: Evidence): Judgement {
  const { focus } = weighing;
  const onTheWay = hitsOnTheWay(submittedUrl(focus)).filter(
    ({ id }) => !focus.hits.some((hit) => hit.id === id),
  );
  const outside = outsideHits(weighing, evidence);
  const { score, findings } = tally([...focus.hits, ...onTheWay, ...outside]);

  const cause = focus.visit.unseen;
  const facts = {
    score,
    findings,
    cause,
    isCloaked: outside.some(({ group }) => group === 'cloaking'),
  };
  const reason = mainReason(findings);
  if (score >= SCORE_FROM.high) return { ...facts, verdict: 'malicious', summary: reason };
  if (cause) return { ...facts, verdict: 'inconclusive', summary: cause.message };
  if (score >= SCORE_FROM.suspicious) return { ...facts, verdict: 'suspicious', summary: reason };
  return {
    ...facts,
    verdict: 'clean',
    summary: 'We opened the page and found no sign of phishing.',
  };
}

/** What the page itself does says more than that a list or a vendor names it. */
function mainReason(findings: Finding[]): string {
  const isHearsay = ({ id, group }: Finding): boolean =>
    group === 'list' || REPUTATION_RULES.some((rule) => rule.id === id);
  const [first] = findings;
  if (!first) return '';
  if (!isHearsay(first)) return first.description;
  const telling = findings.find(
    (finding) =>
      finding.severity === 'critical' && finding.group !== 'model' && !isHearsay(finding),
  );
  return (telling ?? first).description;
}
