// Consumers block what an indicator names, so only an accused page gets one, and only while the accusation stands.
import { SCORE_FROM } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { calledClean } from '../../../listing/called-clean';
import { FEED_COLUMNS } from '../../../listing/feed/read';
import { domainIndicator, stixIndicator, type StixObject } from '../../../listing/feed/stix';
import { matchesFor, wasCleared } from '../../../listing/match';
import { pageTarget } from '../../../listing/page-target';
import type { JudgedScan } from '../../../scans/ruling';
import { hostnameOf } from '../../../urls/host';
import { MASK } from '../../../urls/mask-strings';
import { maskSecrets } from '../../../urls/secrets';
import { markingFor, urlPattern } from './objects';

export function isWebUrl(url: string): boolean {
  return /^https?:/.test(url) && URL.canParse(url);
}

/** An indicator for each accused address. Its host gets one only if the feed lists that whole. */
export async function indicatorsOf(db: Database, scan: JudgedScan): Promise<StixObject[]> {
  if (scan.verdict !== 'malicious') return [];
  const indicators: StixObject[] = [];
  for (const [at, { url }] of scan.results.redirects.entries()) {
    if (!isWebUrl(url)) continue;
    const shared = sharedAddress(url);
    // A masked value may be what tells this page from honest ones on its host. The pattern takes any value for it,
    // so only an entry that does the same can vouch for such an address.
    const entries = (await matchesFor(db, new URL(shared)))
      .map(({ entry }) => entry)
      .filter((entry) => !entry.includes(MASK));
    const isIndicated =
      entries.length > 0 ||
      (!shared.includes(MASK) && isAccused(scan, url, at) && (await stillStands(db, scan, url)));
    if (!isIndicated) continue;
    const listed = await db('phishing_domains').whereIn('domain', entries).select(FEED_COLUMNS);
    indicators.push(pageIndicator(scan, shared), ...listed.map(domainIndicator));
  }
  return indicators;
}

/** Whether an analyst or the page's own content accuses this hop, and not only a list or the words in its address. */
function isAccused({ review, results, domain_info }: JudgedScan, url: string, at: number): boolean {
  if (review) return pageTarget(review.url) === pageTarget(url);
  const { threat, conviction, judgedHop, cloaking } = results;
  if (at !== judgedHop || threat?.host !== hostnameOf(url)) return false;
  const pageScore = cloaking.views.find(({ isJudged }) => isJudged)?.pageScore ?? 0;
  return conviction !== null || !domain_info?.isInPhishingList || pageScore >= SCORE_FROM.high;
}

async function stillStands(db: Database, scan: JudgedScan, url: string): Promise<boolean> {
  const accusedAt = scan.review ? new Date(scan.review.decidedAt) : scan.created_at;
  const isAppealed = await wasCleared(db, new URL(url), accusedAt);
  return !isAppealed && (await calledClean(db, [url])).length === 0;
}

function sharedAddress(address: string): string {
  const page = new URL(address);
  page.username = page.password = '';
  return maskSecrets(page.href);
}

function pageIndicator(scan: JudgedScan, url: string): StixObject {
  return {
    ...stixIndicator(`${scan.uuid} ${url}`, scan.completed_at ?? scan.created_at, {
      name: url,
      description: `Found malicious in PhishDown scan ${scan.id}.`,
      pattern: urlPattern(url),
    }),
    ...markingFor(scan.visibility !== 'public'),
  };
}
