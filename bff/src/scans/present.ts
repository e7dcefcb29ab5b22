import type { ListingChange, Scan } from '@phishdown/contract';
import { describeHost } from '../urls/host';
import { confidenceOf } from '../verdict/confidence';
import { scamOf } from '../verdict/scam-kind';
import type { StoredScan } from './record/documents';
import { presentRuling } from './ruling';

const PURGED = 'This scan is old, so its screenshots and page source have been deleted.';

/** The path of something that a scan captured, with the key where one is needed. */
export function pathToPart({ id, visibility }: StoredScan, part: string, key = ''): string {
  const query = visibility === 'private' && key ? `?key=${encodeURIComponent(key)}` : '';
  return `/api/scan/${id}/${part}${query}`;
}

/** Names every field that leaves the server. `key` is the one that opened a private scan. */
export function presentScan(
  scan: StoredScan,
  key?: string,
  listingChange: ListingChange | null = null,
): Scan {
  const { results } = scan;

  const pathTo = (part: string, isKept: boolean): string | null =>
    isKept && !scan.is_purged ? pathToPart(scan, part, key) : null;
  const views = (results?.cloaking.views ?? []).map(
    ({ picturedStep, steps, hasTraffic, ...view }, index) => ({
      ...view,
      screenshotUrl: pathTo(`views/${index}/screenshot`, picturedStep !== null),
      trafficUrl: pathTo(`views/${index}/traffic`, hasTraffic),
      steps: steps.map(({ picturedStep: gate, ...step }, at) => ({
        ...step,
        screenshotUrl: pathTo(`views/${index}/steps/${at}/screenshot`, gate !== null),
      })),
    }),
  );
  const judged = views.find(({ isJudged }) => isJudged);
  return {
    id: scan.id,
    uuid: scan.uuid,
    url: scan.url,
    host: describeHost(scan.host),
    isSchemeAssumed: scan.is_scheme_assumed,
    wrappers: scan.wrappers ?? [],
    location: scan.location,
    status: scan.status,
    stage: scan.stage,
    userAgent: scan.user_agent,
    referrer: scan.referrer,
    visibility: scan.visibility,
    privateReason: scan.private_reason,
    createdAt: scan.created_at.toISOString(),
    completedAt: scan.completed_at?.toISOString() ?? null,
    verdict: scan.verdict,
    review: presentRuling(scan),
    maliciousScore: scan.malicious_score,
    threatLevel: scan.threat_level,
    confidence: scan.malicious_score === null ? null : confidenceOf(scan.malicious_score),
    summary: results?.summary ?? null,
    brand: results?.brand ?? null,
    original: null,
    campaignId: null,
    ...scamOf(scan.verdict, scan.threat_indicators ?? []),
    cause: scan.cause,
    threatIndicators: scan.threat_indicators ?? [],
    rulesetVersion: scan.ruleset_version,
    listingChange,
    finalUrl: results?.finalUrl ?? null,
    redirects: results?.redirects ?? [],
    judgedHop: results?.judgedHop ?? null,
    steps: judged?.steps ?? [],
    harUrl: pathTo('har', Boolean(judged?.trafficUrl)),
    screenshotUrl: pathTo('screenshot', scan.screenshot_url !== null),
    capture: results && {
      ...results.capture,
      notes: [...results.capture.notes, ...(scan.is_purged ? [PURGED] : [])],
      domUrl: pathTo('dom', results.page !== null),
    },
    cloaking: {
      detected: results?.cloaking.detected ?? false,
      viewsDiffer: results?.cloaking.viewsDiffer ?? false,
      devices: results?.cloaking.devices ?? [],
      views,
    },
    domainInfo: scan.domain_info,
    sources: results?.sources ?? [],
    urlscanId: scan.urlscan_id,
    urlscanUrl: scan.urlscan_url,
    virusTotalData: scan.virus_total_data,
  };
}
