import { SCORE_FROM } from '@phishdown/contract';
import { LimitExceeded } from '../platform/pool/pool';
import { pageTarget } from '../listing/page-target';
import { isPublicOrTeams } from '../scans/open-scan';
import type { StoredScan } from '../scans/record/documents';
import { findScan } from '../scans/record/store';
import { readStoredKit } from '../scans/run/replay';
import type { ScanRecords } from '../scans/services';
import { hostnameOf } from '../urls/host';
import { siteOf } from '../urls/site';
import { isLook } from '../verdict/parts/compare';
import type { KitReading } from '../verdict/parts/types';
import { findKitScan, saveKitScan } from './store';

const GONE_CAUSES = ['no_dns', 'unreachable', 'placeholder'];
const GONE_STATUSES = [404, 410, 451];

/** Keeps what grouping needs of a completed scan. False if the scan takes no part in it. */
export async function noteScan(records: ScanRecords, scanId: number): Promise<boolean> {
  const { db } = records;
  const scan = await findScan(db, scanId);
  if (!scan?.results || !scan.completed_at || !isPublicOrTeams(scan)) return false;
  if (scan.is_purged) return (await findKitScan(db, scanId)) !== undefined;
  const { redirects, judgedHop, brand } = scan.results;
  const judged = redirects.at(judgedHop ?? -1)?.url ?? '';
  const url = /^https?:/.test(judged) && URL.canParse(judged) ? judged : scan.url;
  await saveKitScan(db, {
    scan_id: scanId,
    site: siteOf(hostnameOf(url)),
    url,
    page: pageTarget(url),
    link: pageTarget(scan.url),
    is_public: scan.visibility === 'public',
    key_id: scan.key_id,
    scanned_at: scan.completed_at,
    brand,
    is_gone: showsNoScam(scan),
    reading: await readingOf(records, scan),
  });
  return true;
}

/** Only a malicious page's look is ever compared, so no other's is kept. */
async function readingOf(records: ScanRecords, scan: StoredScan): Promise<KitReading | null> {
  const reading = await readStoredKit(records, scan.id).catch((error: unknown) => {
    if (error instanceof LimitExceeded) return null;
    throw error;
  });
  if (!reading || reading.unaided || scan.verdict === 'malicious') return reading;
  return { ...reading, parts: reading.parts.filter((part) => !isLook(part)) };
}

/** A time-out or a bot check may hide a page that is still there. A list may name one that is long gone. */
function showsNoScam({ cause, results, verdict }: StoredScan): boolean {
  if (cause)
    return GONE_CAUSES.includes(cause.code) || GONE_STATUSES.includes(results?.capture.status ?? 0);
  return (
    verdict === 'clean' ||
    results?.cloaking.views.every(({ pageScore }) => pageScore < SCORE_FROM.suspicious) === true
  );
}
