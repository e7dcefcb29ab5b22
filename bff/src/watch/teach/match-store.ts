// The only module that writes `brand_look_backs` and `brand_matches`.
import type { BrandMatches, Verdict } from '@phishdown/contract';
import {
  storableText,
  type BrandLookBackRow,
  type BrandMatchRow,
  type Database,
  type Knex,
} from '@phishdown/db';
import { enqueue } from '../../platform/jobs';
import { paginate } from '../../platform/paginate';
import { IS_PUBLIC_OR_TEAMS } from '../../scans/open-scan';
import { maskSecrets } from '../../urls/secrets';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      look_back: object;
    }
  }
}

interface MatchedScan {
  id: number;
  url: string;
  created_at: Date;
  verdict: Verdict | null;
  reason: string;
  screenshot_url: string | null;
}

/** The public's scans and the team's: never a visitor's private one, nor the product's own. */
export function sharedScans(db: Database): Knex.QueryBuilder {
  return db('scans').whereRaw(`status = 'completed' and purpose is null and ${IS_PUBLIC_OR_TEAMS}`);
}

/** In one queue, looking back never takes more than one of a worker's places. */
export function queueLookBack(db: Database, delayMs = 0): Promise<void> {
  return enqueue(
    db,
    'look_back',
    {},
    { maxAttempts: 25, queue: 'look-back', key: 'look_back', delayMs },
  );
}

export async function restartLookBack(
  trx: Database,
  brandId: number,
  version: number,
): Promise<void> {
  await trx('brand_look_backs')
    .insert({
      brand_id: brandId,
      catalogue_version: version,
      next_scan_id: trx.raw('(select coalesce(max(id), 0) from scans)'),
    })
    .onConflict('brand_id')
    .merge();
  await queueLookBack(trx);
}

/** A brand waits until its pages have been visited, since each of them starts it again. */
export function dueLookBacks(db: Database): Promise<BrandLookBackRow[]> {
  return db('brand_look_backs')
    .where('next_scan_id', '>', 0)
    .whereNotIn('brand_id', db('brand_pages').where({ status: 'learning' }).select('brand_id'));
}

/** Stores what was found in the scans above `nextScanId`, unless the brand has changed or gone meanwhile. */
export async function advanceLookBack(
  trx: Database,
  from: BrandLookBackRow,
  nextScanId: number,
  matches: BrandMatchRow[],
): Promise<void> {
  if ((await trx('brand_look_backs').where(from).update({ next_scan_id: nextScanId })) === 0)
    return;
  await trx('brand_matches')
    .where({ brand_id: from.brand_id })
    .whereBetween('scan_id', [nextScanId + 1, from.next_scan_id])
    .delete();
  for (const { brand_id, scan_id, reason } of matches)
    if (brand_id === from.brand_id && scan_id <= from.next_scan_id)
      await trx('brand_matches')
        .insert({ brand_id, scan_id, reason: storableText(reason) })
        .onConflict()
        .ignore();
}

/** A scan that came after the last change names the brand by itself. */
export async function matchesPage(
  db: Database,
  brandId: number,
  offset: number,
): Promise<BrandMatches> {
  const query = sharedScans(db)
    .leftJoin(
      db('brand_matches').where({ brand_id: brandId }).as('found'),
      'found.scan_id',
      'scans.id',
    )
    .whereRaw(
      `scans.id in (
         select scan_id from brand_matches where brand_id = :brandId
         union select later.id from scans later join brand_catalogues on version =
           (select catalogue_version from brand_look_backs where brand_id = :brandId)
         where later.results->>'ownBrandId' = :asText and later.completed_at >= brand_catalogues.created_at)`,
      { brandId, asText: String(brandId) },
    )
    .select('id', 'url', 'created_at', 'verdict', 'screenshot_url')
    .select(db.raw("coalesce(found.reason, results->>'summary') as reason"))
    .orderBy('id', 'desc');
  const lookBack = await db('brand_look_backs').where({ brand_id: brandId }).first();
  const page = await paginate(query, offset, (scan: MatchedScan) => ({
    scanId: scan.id,
    url: maskSecrets(scan.url),
    scannedAt: scan.created_at.toISOString(),
    verdict: scan.verdict,
    reason: scan.reason,
    screenshotUrl: scan.screenshot_url,
  }));
  return { ...page, isComplete: lookBack?.next_scan_id === 0 };
}
