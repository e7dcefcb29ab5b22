// The only module that writes `detections`.
import { SCORE_FROM, threatLevelOf, type Detection } from '@phishdown/contract';
import type { Database, DetectionRow } from '@phishdown/db';
import type { StoredScan } from '../scans/record/documents';
import { unicodeOf } from '../urls/host';
import { maskSecrets } from '../urls/secrets';
import { hostsOf } from '../urls/site';
import { confidenceOf } from '../verdict/confidence';
import type { Threat } from '../verdict/conviction';

const LATEST = 20;

/** Gives a locked scan the detection that its verdict calls for, or none. */
export async function followScan(
  trx: Database,
  scan: StoredScan,
  wasCleared: (url: URL) => Promise<boolean>,
): Promise<void> {
  const threat = scan.visibility === 'public' && scan.results?.threat;
  // A "malicious" that stands is later than any appeal.
  if (threat && (scan.review ?? !(await wasCleared(new URL(threat.url)))))
    await recordDetection(trx, scan, threat);
  else await trx('detections').where({ scan_id: scan.id }).delete();
}

/** Hides or shows the detections on a site. `isClean` gives null for an address that stays as it is. */
export async function overruleDetections(
  trx: Database,
  site: string,
  isClean: (url: string) => boolean | null,
): Promise<void> {
  const urls = await trx('detections').whereIn('host', hostsOf(site)).distinct().pluck('url');
  for (const is_overruled of [true, false])
    await trx('detections')
      .whereIn('host', hostsOf(site))
      .whereRaw('url = any(?)', [urls.filter((url) => isClean(url) === is_overruled)])
      .update({ is_overruled });
}

/** A scan has one detection, dated when it completed. A later verdict on it replaces the rest. */
async function recordDetection(
  db: Database,
  scan: StoredScan,
  { host, url, brand }: Threat,
): Promise<void> {
  await db('detections')
    .insert({
      scan_id: scan.id,
      host,
      url: maskSecrets(url),
      brand,
      score: scan.malicious_score ?? 0,
      detected_at: scan.completed_at ?? new Date(),
    })
    .onConflict('scan_id')
    .merge();
}

/** Takes the wrongly accused addresses on a host off the home page and out of the counts. */
export async function forgetDetections(
  trx: Database,
  host: string,
  isCleared: (url: string) => boolean,
): Promise<void> {
  const urls = await trx('detections').where({ host }).distinct().pluck('url');
  await trx('detections')
    .where({ host })
    .whereRaw('url = any(?)', [urls.filter(isCleared)])
    .delete();
}

export async function latestDetections(db: Database): Promise<Detection[]> {
  const { rows } = await db.raw<{ rows: (DetectionRow & { is_reviewed: boolean })[] }>(
    `select d.*, s.review is not null as is_reviewed from detections d join scans s on s.id = d.scan_id
     where not is_overruled
       and not exists (select from detections later
                       where later.host = d.host and later.scan_id > d.scan_id and not later.is_overruled)
       and (s.review is not null or not exists (select from delistings where target = d.host))
     order by scan_id desc limit ${LATEST}`,
  );
  return rows.map(({ scan_id, host, url, brand, score, detected_at, is_reviewed }) => ({
    id: scan_id,
    domain: host,
    unicode: unicodeOf(host),
    url,
    brand,
    threatLevel: threatLevelOf(is_reviewed ? SCORE_FROM.critical : score),
    confidence: confidenceOf(is_reviewed ? 100 : score),
    maliciousScore: score,
    dateDetected: detected_at.toISOString(),
    completedAt: detected_at.toISOString(),
  }));
}
