// A hash opens nothing by itself. The body comes out of a scan that the caller may read, masked as it is there.
import { queryFor } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { HttpProblem } from '../../platform/http/problem';
import { maskedBody } from '../../scans/captured';
import { findReadableScan, IS_PUBLIC_OR_TEAMS } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';
import { findEvidence } from '../../scans/record/store';
import { readTraffic } from '../../scans/record/traffic';
import type { ScanRecords } from '../../scans/services';
import { searchScans } from '../../search/results';
import type { Searcher, Searches } from '../../search/searches';

const MOST_SCANS_READ = 20;
const RECENT_SCANS = 200;

const NO_SUCH_BODY = new HttpProblem(
  404,
  'response_not_found',
  'No scan that you may read has kept a text with this SHA-256 hash.',
);

export async function bodyByHash(
  records: ScanRecords,
  searches: Searches,
  searcher: Searcher,
  sha256: string,
): Promise<string> {
  if (!/^[\da-f]{64}$/.test(sha256)) throw NO_SUCH_BODY;
  // These are read first, so that a scan that is indexed in between is not missed by both.
  const unindexed = await justCompleted(records.db);
  const request = { q: queryFor('hash', sha256), limit: MOST_SCANS_READ };
  const { items } = await searchScans(searches, searcher, request);
  for (const id of new Set([...items.map((item) => item.id), ...unindexed])) {
    const scan = await findReadableScan(records.db, id, { member: searcher.member });
    const body = scan && (await bodyIn(records, scan, sha256));
    if (body !== undefined) return body;
  }
  throw NO_SUCH_BODY;
}

/** A client asks for a body as soon as it has the result, which may be before the scan is indexed. */
function justCompleted(db: Database): Promise<number[]> {
  const recent = db('scans')
    .where({ status: 'completed' })
    .whereRaw(IS_PUBLIC_OR_TEAMS)
    .orderBy('id', 'desc')
    .limit(RECENT_SCANS)
    .select('id');
  return db('scans')
    .whereIn('id', recent)
    .whereNotExists(db('search_scans').whereRaw('scan_id = scans.id'))
    .orderBy('id', 'desc')
    .limit(MOST_SCANS_READ)
    .pluck('id');
}

async function bodyIn(
  records: ScanRecords,
  scan: StoredScan,
  sha256: string,
): Promise<string | undefined> {
  const { views = [] } = (await findEvidence(records.db, scan.id)) ?? {};
  for (const [view, { trafficSha256 }] of views.entries()) {
    const traffic = trafficSha256 ? await readTraffic(records.artifacts, trafficSha256) : null;
    const request = (traffic?.exchanges ?? []).findIndex(
      (exchange) => exchange.sha256 === sha256 && exchange.body?.isText,
    );
    if (request >= 0) return maskedBody(records, scan, view, request);
  }
  return undefined;
}
