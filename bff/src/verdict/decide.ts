import { SCORE_FROM, type Cause, type Finding, type Verdict } from '@phishdown/contract';
import { BrandCatalogue } from '../brands/catalogue';
import type { Evidence } from '../evidence/types';
import { hostnameOf } from '../urls/host';
import { hitsOnTheWay } from './hits';
import { sharedPartHits } from './parts/finding';
import { applyRules, CONTENT_GROUPS, type Group, type RuleHit } from './rule';
import { CLOAKING_RULES } from './rules/cloaking';
import { DOWNLOAD_RULES } from './rules/downloads';
import { LIST_RULES } from './rules/lists';
import { REGISTRATION_RULES } from './rules/registration';
import { REPUTATION_RULES } from './rules/reputation';
import { TRANSPORT_RULES } from './rules/transport';
import type { ScoredViews } from './score-views';
import type { ScoredPage } from './scored-page';
import { tally, type Tally } from './tally';

/** Raise it with every change that can move a score. */
export const RULESET_VERSION = '9';

/** The groups whose hits name the imitated brand. What the page says counts before what its name suggests. */
const IMITATING_GROUPS: Group[] = ['impersonation', 'kit', 'name'];

const NO_BROWSER: Cause = {
  code: 'no_browser',
  message:
    "Our browser could not start, so the page's scripts did not run and we did not see what a visitor would.",
};
/** A page may look like this only because its scripts did not run. */
const LOOKS_WITHOUT_SCRIPTS = ['blank', 'error_page', 'placeholder'];

export interface Decision extends Tally {
  verdict: Verdict;
  summary: string;
  cause: Cause | null;
  isCloaked: boolean;
  /** The imitated brand's name. */
  brand: string | null;
}

/** The rules that match a scan's evidence, and the difference between its views. */
export function outsideHits({ judged, perView }: ScoredViews, evidence: Evidence): RuleHit[] {
  const others = perView.filter((scored) => scored !== judged);
  return [
    ...applyRules(CLOAKING_RULES, { judged, others }),
    ...applyRules(DOWNLOAD_RULES, perView),
    ...applyRules(TRANSPORT_RULES, evidence),
    ...applyRules(REGISTRATION_RULES, { ...evidence, pageScore: judged.score }),
    ...applyRules(REPUTATION_RULES, { ...evidence, url: submittedUrl(judged) }),
    ...applyRules(LIST_RULES, evidence),
  ];
}

function submittedUrl({ view, url }: ScoredPage): string {
  return view.hops[0]?.url ?? url;
}

export function decideVerdict(
  scoredViews: ScoredViews,
  evidence: Evidence,
  catalogue: BrandCatalogue,
): Decision {
  const { judged } = scoredViews;
  const onTheWay = hitsOnTheWay(submittedUrl(judged), catalogue).filter(
    ({ id }) => !judged.hits.some((hit) => hit.id === id),
  );
  const outside = outsideHits(scoredViews, evidence).filter(
    (hit) => !isAboutTeamsOwn(hit, scoredViews, catalogue),
  );
  const hits = [...judged.hits, ...sharedPartHits(evidence), ...onTheWay, ...outside];
  const { score, findings } = tally(hits);
  const cause = neededBrowser(judged) ? NO_BROWSER : whyNotSeen(scoredViews);
  const facts = {
    score,
    findings,
    cause,
    isCloaked: outside.some(({ group }) => group === 'cloaking'),
    brand: score >= SCORE_FROM.suspicious ? imitatedBrand(hits) : null,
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

/** The team knows whose its own site is, however new it is and whatever a vendor makes of it. A link that leads there may be anyone's. */
function isAboutTeamsOwn(
  { id, group }: RuleHit,
  { judged, perView }: ScoredViews,
  catalogue: BrandCatalogue,
): boolean {
  const isOwn = ({ url }: { url: string }): boolean =>
    URL.canParse(url) &&
    catalogue.ownersOf(hostnameOf(url)).some(({ ownId }) => ownId !== undefined);
  if (id === 'new-domain') return isOwn(judged);
  const isSuspicion = group === 'reputation' || group === 'cloaking';
  return isSuspicion && perView.every(({ view }) => view.hops.every(isOwn));
}

/** A script can turn any page into a scam, so a plain HTTP capture settles only a page that is malicious as it stands. */
function neededBrowser({ view: { method, unseen }, score, hits }: ScoredPage): boolean {
  if (method !== 'http' || (unseen && !LOOKS_WITHOUT_SCRIPTS.includes(unseen.code))) return false;
  return score < SCORE_FROM.high || !hits.some(({ group }) => CONTENT_GROUPS.includes(group));
}

/** One view never vouches for another that was not seen. Once one shows a scam, the others do not matter. */
function whyNotSeen({ judged, perView }: ScoredViews): Cause | null {
  if (judged.view.unseen || judged.score >= SCORE_FROM.high) return judged.view.unseen;
  const { unseen, deviceName } = perView.find(({ view }) => view.unseen)?.view ?? {};
  if (!unseen) return null;
  return {
    ...unseen,
    message: `One kind of visitor (${deviceName}) was not shown this page. ${unseen.message}`,
  };
}

function imitatedBrand(hits: RuleHit[]): string | null {
  const naming = hits.filter(({ brand }) => brand).sort((a, b) => b.points - a.points);
  const [first] = IMITATING_GROUPS.flatMap((group) => naming.filter((hit) => hit.group === group));
  return first?.brand?.name ?? null;
}

/**
 * Whom a page poses as says most to its visitor, even where its inner workings weigh more. What the page itself
 * does says more than that a list or a vendor names it.
 */
function mainReason(findings: Finding[]): string {
  const isHearsay = ({ id, group }: Finding): boolean =>
    group === 'list' || REPUTATION_RULES.some((rule) => rule.id === id);
  const [first] = findings;
  if (!first) return '';
  const critical = findings.filter(({ severity }) => severity === 'critical');
  const pose = critical.find(({ group }) => group === 'impersonation');
  if (pose) return pose.description;
  if (!isHearsay(first)) return first.description;
  const telling = critical.find((finding) => finding.group !== 'model' && !isHearsay(finding));
  return (telling ?? first).description;
}
