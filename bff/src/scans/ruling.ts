// A person's decision is laid over the machine's outcome, and can be lifted off again.
import type { ReviewScope, ReviewVerdict, ScanReview } from '@phishdown/contract';
import { hostnameOf } from '../urls/host';
import type { Accusation } from '../verdict/conviction';
import type { ScanOutcome, ScanResults, StoredScan } from './record/documents';

export interface Ruling {
  by: 'analyst' | 'appeal';
  /** The analyst's verdict. Null for an appeal. */
  id: number | null;
  verdict: ReviewVerdict;
  scope: ReviewScope;
  decidedAt: string;
  /** The hop that it is about. */
  url: string;
  /** Whether a "malicious" counts as a conviction. It does not where the scan never saw that page. */
  convicts: boolean;
}

/** `scans.review`: the ruling, and all that it replaced. */
export interface AppliedRuling extends Ruling {
  machine: Pick<ScanOutcome, 'verdict'> & Pick<ScanResults, 'summary' | 'conviction' | 'threat'>;
}

export type Judgement = Pick<ScanOutcome, 'verdict' | 'results'>;
export type RuledJudgement = Judgement & { review: AppliedRuling | null };

/** A completed scan, or one that is about to be stored as such. */
export type JudgedScan = Omit<StoredScan, keyof ScanOutcome> & ScanOutcome;

/** The scan as the machine judged it. */
export function withoutRuling(scan: JudgedScan): JudgedScan {
  if (!scan.review) return scan;
  const { verdict, ...results } = scan.review.machine;
  return { ...scan, verdict, results: { ...scan.results, ...results }, review: null };
}

export function overrule(scan: JudgedScan, ruling: Ruling | null): RuledJudgement {
  const { verdict, results } = scan;
  if (!ruling) return { verdict, results, review: null };
  const { summary, conviction, threat } = results;
  return {
    verdict: ruling.verdict,
    results: { ...results, summary: summaryOf(ruling), ...accusationUnder(ruling, scan) },
    review: { ...ruling, machine: { verdict, summary, conviction, threat } },
  };
}

/** Whether only an analyst's word convicts the scan. */
export function isConvictedByReview({ review, results }: StoredScan): boolean {
  return Boolean(results?.conviction) && review?.machine.conviction === null;
}

/** What anyone may know of a ruling. */
export function presentRuling({ review }: StoredScan): ScanReview | null {
  if (!review) return null;
  const { by, verdict, scope, decidedAt, machine } = review;
  return {
    by,
    verdict,
    scope,
    decidedAt,
    machineVerdict: machine.verdict,
    machineSummary: machine.summary,
  };
}

function summaryOf({ by, verdict, scope }: Ruling): string {
  const subject = scope === 'host' ? 'site' : 'page';
  return by === 'appeal'
    ? `A person reviewed an appeal for this ${subject} and cleared it.`
    : `A person reviewed this ${subject} and found it ${verdict}.`;
}

function accusationUnder(ruling: Ruling, scan: JudgedScan): Accusation {
  const { conviction, threat, brand, cloaking } = scan.results;
  // A conviction after an appeal must still reach the operator.
  if (ruling.verdict === 'clean')
    return { conviction: ruling.by === 'appeal' ? conviction : null, threat: null };
  const { url } = ruling;
  const { origin, pathname } = new URL(url);
  const view = cloaking.views.find(({ isJudged }) => isJudged);
  const byAnalyst = {
    url,
    visitor: {
      userAgent:
        view?.device === 'mobile' || view?.device === 'desktop' ? view.device : scan.user_agent,
      referrer: scan.referrer,
    },
    score: scan.malicious_score,
    reason: summaryOf(ruling),
    brand,
    isNewAndDeceptive: false,
  };
  return {
    conviction: conviction ?? (ruling.convicts ? byAnalyst : null),
    threat: threat ?? { host: hostnameOf(url), url: origin + pathname, brand },
  };
}
