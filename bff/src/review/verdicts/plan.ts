// What a verdict on a scan would cover and list, and how to tell the analyst so.
import {
  CLEAN_DAYS,
  type Consequences,
  type ReviewRequest,
  type ReviewVerdict,
} from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { addDays } from 'date-fns/addDays';
import { whyProtectedNow } from '../../listing/import/popularity';
import { matchesFor } from '../../listing/match';
import { scopeFor } from '../../listing/own/scope';
import { pageTarget, placesOf } from '../../listing/page-target';
import { onSite, scopeOf } from '../../listing/target';
import { HttpProblem } from '../../platform/http/problem';
import { observationOf } from '../../scans/observation';
import type { StoredScan } from '../../scans/record/documents';
import { withoutRuling, type JudgedScan } from '../../scans/ruling';
import { accusedUrl } from '../../takedown/case/freeze';
import { isSharedByPath } from '../../takedown/case/target';
import { hostnameOf } from '../../urls/host';
import { isShortener } from '../../urls/shared-hosts';
import { hostsOf } from '../../urls/site';
import { asksOf } from './asks';
import { winnerAt } from './precedence';
import { audienceOf } from './rule-on-scan';
import { standingOn, type NewReview } from './store';

/** A scan as the machine judged it, and the address that a verdict on it is about. */
export interface Subject {
  scan: JudgedScan;
  url: string;
}

export interface Plan extends Consequences {
  review: Omit<NewReview, 'note' | 'analyst'>;
}

type Listing = Consequences & { entries: string[] };

const CASES_AND_COUNTS: Record<ReviewVerdict, string[]> = {
  malicious: ['Open takedown cases on it are approved, and their notices go out.'],
  clean: [
    'Open takedown cases on it close, and it leaves the statistics.',
    `The verdict lapses after ${CLEAN_DAYS} days, or when the page asks for something new.`,
  ],
};

export async function subjectOf(db: Database, stored: StoredScan): Promise<Subject> {
  const seen =
    stored.status === 'completed' && !stored.is_purged && (await observationOf(db, stored.id));
  if (!seen)
    throw new HttpProblem(
      409,
      'no_evidence',
      'This scan has no evidence: it has not completed, or is too old. Scan the link again.',
    );
  const scan = withoutRuling(stored as JudgedScan);
  const { conviction, threat } = scan.results;
  return { scan, url: accusedUrl({ ...seen, conviction, threat }, null) };
}

export async function planReview(
  db: Database,
  subject: Subject,
  { verdict, scope }: Pick<ReviewRequest, 'verdict' | 'scope'>,
): Promise<Plan> {
  const { scan, url } = subject;
  const [page, site] = placesOf(url);
  const whyNarrowed = scope === 'host' ? await whyNotHost(db, url, verdict) : null;
  const target = scope === 'host' && !whyNarrowed ? site : page;
  const listing = await (verdict === 'clean' ? clearing : accusing)(db, subject, target);
  const standing = winnerAt(await standingOn(db, site), url);
  const isOutranked = target === site && standing?.target === page && standing.verdict !== verdict;
  return {
    review: {
      scan_id: scan.id,
      verdict,
      target,
      site,
      url,
      audience: audienceOf(scan),
      entries: listing.entries,
      asks: asksOf(scan),
      cause_code: scan.cause?.code ?? null,
      lapses_at: verdict === 'clean' ? addDays(new Date(), CLEAN_DAYS) : null,
    },
    effects: [
      `${isOutranked ? 'Later' : 'This scan and later'} scans of ${target === site ? 'any page on ' : ''}${target} are called ${verdict}.`,
      ...listing.effects,
      ...CASES_AND_COUNTS[verdict],
    ],
    limits: [
      ...(whyNarrowed
        ? [`The verdict covers only this page, not all of ${site}. ${whyNarrowed}`]
        : []),
      ...(isOutranked
        ? [`This page stays ${standing.verdict} until the verdict on the page itself is undone.`]
        : []),
      ...listing.limits,
    ],
  };
}

async function whyNotHost(
  db: Database,
  url: string,
  verdict: ReviewVerdict,
): Promise<string | null> {
  const host = hostnameOf(url);
  if (isSharedByPath(host) || isShortener(host)) return 'Many unrelated people share that host.';
  return verdict === 'malicious' ? whyProtectedNow(db, onSite(host)) : null;
}

async function accusing(db: Database, { scan, url }: Subject, target: string): Promise<Listing> {
  const unlisted = (why: string): Listing => ({
    entries: [],
    effects: [],
    limits: [`Nothing is listed. ${why}`],
  });
  if (scan.visibility !== 'public')
    return unlisted(
      scan.purpose?.kind === 'lookalike'
        ? 'The watch’s scans are private. To list this page, scan it publicly and give the verdict there.'
        : 'The scan is private, and its address stays so.',
    );
  const entries =
    scopeOf(target) === 'host' ? [target] : scopeFor({ url, isNewAndDeceptive: false }).targets;
  if (entries.length === 0) return unlisted('The address may hold a private value.');
  for (const entry of entries) {
    const why = await whyProtectedNow(db, entry);
    if (why) return unlisted(`${entry} is never listed. ${why}`);
  }
  const effects = entries.map((entry) =>
    scopeOf(entry) === 'host'
      ? `${entry} goes on the public feed, with its subdomains.`
      : `Checks find ${entry} listed. Its host stays off the feed of domains.`,
  );
  return { entries, effects, limits: [] };
}

/** The feed names only whole hosts. One page clears its host if it is the root, or the reason why we listed that host. */
async function clearing(db: Database, { url }: Subject, target: string): Promise<Listing> {
  const [page, site] = placesOf(url);
  const own = await db('own_entries').whereIn('target', hostsOf(site));
  const clearsHost =
    target === site ||
    page === `${site}/` ||
    own.some(({ visit }) => pageTarget(visit.url) === page);
  const entries = clearsHost ? hostsOf(site) : [];
  const wider = (await matchesFor(db, new URL(url))).find(
    ({ scope, entry }) => scope === 'host' && !entries.includes(entry),
  );
  return {
    entries,
    effects: [
      clearsHost
        ? `${site} stays off the feed, whatever an imported list says.`
        : 'Checks find this page unlisted, whatever an imported list says.',
    ],
    limits: wider
      ? [`${wider.entry} stays on the feed, since that entry covers more than this verdict.`]
      : [],
  };
}
