// Which verdict speaks for a scan. Every scan here is as the machine judged it.
import type { ReviewRow } from '@phishdown/db';
import { pageTarget } from '../../listing/page-target';
import type { JudgedScan, Ruling } from '../../scans/ruling';
import { hostnameOf } from '../../urls/host';
import { asksBeyond } from './asks';
import { coversAddress, scopeOfReview, winnerAt } from './precedence';

/** The web addresses on the way to the judged page, which is the last. */
export function hopsOf({ url, results: { redirects, judgedHop } }: JudgedScan): string[] {
  const hops = redirects
    .slice(0, (judgedHop ?? redirects.length) + 1)
    .map((hop) => hop.url)
    .filter((hop) => /^https?:/.test(hop) && URL.canParse(hop));
  return hops.length > 0 ? hops : [url];
}

export function judgedPageOf(scan: JudgedScan): string {
  return hopsOf(scan).at(-1) as string;
}

export function rulingFrom(reviews: ReviewRow[], scan: JudgedScan): Ruling | null {
  const current = reviews.filter((review) => speaksAtTimeOf(review, scan));
  const own = current.find((review) => review.scan_id === scan.id);
  const onOwn = own && winnerAt(current, own.url);
  if (onOwn?.scan_id === scan.id) return rulingOf(onOwn, onOwn.url, true);

  const fitting = current.filter((review) => review.verdict === 'malicious' || fits(review, scan));
  const page = judgedPageOf(scan);
  for (const hop of hopsOf(scan).toReversed()) {
    const winner = winnerAt(fitting, hop);
    if (winner?.verdict === 'malicious')
      return mayAccuse(scan) ? rulingOf(winner, hop, hop === page && !scan.cause) : null;
  }
  // A "clean" speaks only for the page that was reached, and does not excuse a listed link on the way to it.
  const winner = winnerAt(fitting, page);
  const { threat } = scan.results;
  const isAccusedElsewhere = hopsOf(scan).some(
    (hop) =>
      hostnameOf(hop) === threat?.host &&
      threat.host !== hostnameOf(page) &&
      !winnerAt(fitting, hop),
  );
  return winner && !isAccusedElsewhere ? rulingOf(winner, page, false) : null;
}

/** What this scan shows the site asking for, that the analyst who called it clean had not seen. */
export function newAsks(review: ReviewRow, scan: JudgedScan): string[] {
  const page = judgedPageOf(scan);
  if (review.verdict !== 'clean' || !coversAddress(review, page)) return [];
  // An honest site's other pages ask for things too, so there it takes the machine's accusation as well.
  const isWatched = pageTarget(page) === pageTarget(review.url) || scan.verdict === 'malicious';
  return isWatched ? asksBeyond(review.asks, scan) : [];
}

function speaksAtTimeOf({ ended_at, lapses_at }: ReviewRow, { completed_at }: JudgedScan): boolean {
  const end = ended_at ?? lapses_at;
  return end === null || (completed_at ?? new Date()) < end;
}

/** A page that was not seen is not called clean, unless it was hidden from the analyst's scan in the same way. */
function fits(review: ReviewRow, scan: JudgedScan): boolean {
  const isAsSeen = !scan.cause || scan.cause.code === review.cause_code;
  return isAsSeen && newAsks(review, scan).length === 0;
}

/** Those of the product's scans that are not named here ask whether the scam is still there, which a verdict must not answer for them. */
function mayAccuse({ purpose }: JudgedScan): boolean {
  return (
    !purpose || purpose.kind === 'lookalike' || (purpose.kind === 'verify_report' && !purpose.trial)
  );
}

function rulingOf(review: ReviewRow, url: string, convicts: boolean): Ruling {
  const { id, verdict, created_at } = review;
  const scope = scopeOfReview(review);
  return { by: 'analyst', id, verdict, scope, decidedAt: created_at.toISOString(), url, convicts };
}
