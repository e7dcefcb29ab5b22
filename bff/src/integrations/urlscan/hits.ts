import { SEARCH_LIMITS, type FoundScan, type SearchResults } from '@phishdown/contract';
import type { UrlscanHits } from '@phishdown/contract/routes';
import { addressFields, networkFields, verdictFields } from './common-fields';
import { linksOf } from './links';

/** The scan's ID is the last of a hit's sort values. */
export function cursorOf(searchAfter: string): string | undefined {
  return searchAfter.split(',')[1];
}

export function presentHits(found: SearchResults, siteUrl: string, took: number): UrlscanHits {
  return {
    results: found.items.map((scan) => hitOf(scan, siteUrl)),
    // The official client stops paging at `total`, unless that is exactly 10,000. Our count may stop sooner.
    total: found.isTotalCapped ? SEARCH_LIMITS.counted : found.total,
    took,
    has_more: found.nextCursor !== null,
  };
}

function hitOf(scan: FoundScan, siteUrl: string): UrlscanHits['results'][number] {
  const { uuid, visibility, scannedAt } = scan;
  const links = linksOf(siteUrl, uuid);
  return {
    _id: uuid,
    task: { uuid, time: scannedAt, visibility, ...addressFields(scan.url) },
    page: {
      ...addressFields(scan.finalUrl ?? scan.url),
      ...networkFields(scan.ip, scan.asn, scan.network),
      title: scan.title ?? undefined,
    },
    verdicts: verdictFields(scan.verdict, scan.score),
    brand: scan.brand ? [{ name: scan.brand }] : undefined,
    result: links.result,
    screenshot: scan.screenshotUrl ? links.screenshot : undefined,
    sort: [Date.parse(scannedAt), String(scan.id)],
  };
}
