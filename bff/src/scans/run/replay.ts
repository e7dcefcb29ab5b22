import { brandsAsOf } from '../../brands/taught/versions';
import type { ParseResult } from '../../capture/types';
import type { Evidence } from '../../evidence/types';
import type { KitReading } from '../../verdict/parts/types';
import { parsePages } from '../analysis/parse-pages';
import type { AnalysedView } from '../analysis/views';
import type { StoredView } from '../record/documents';
import { findPages, readMarkup, readScripts } from '../record/pages';
import { findEvidence, findScan, lockScan } from '../record/store';
import type { ScanRecords, ScanServices } from '../services';
import { reviseScan } from './ending';

type ReplayServices = ScanRecords & Pick<ScanServices, 'subscriptions'>;

/**
 * Judges a completed scan again from its record, without visiting the site or asking a source. `amend` may change
 * the evidence first. The scan is locked meanwhile, so two late answers cannot overwrite each other.
 */
export async function replayScan(
  services: ReplayServices,
  scanId: number,
  amend: (sources: Evidence) => Evidence,
): Promise<void> {
  const { db, analysis } = services;
  const captured = await findEvidence(db, scanId);
  if (!captured) return;
  // Views and pages never change, so they are read before the lock is taken.
  const views = await analyseStoredViews(services, scanId, captured.views);
  const taught = await brandsAsOf(db, captured.catalogueVersion);

  await db.transaction(async (trx) => {
    await lockScan(trx, scanId);
    const [scan, stored] = [await findScan(trx, scanId), await findEvidence(trx, scanId)];
    if (!scan || !stored) return;
    const evidence = { ...stored, sources: amend(stored.sources) };
    const outcome = await analysis.run('composeOutcome', scanId, views, evidence.sources, taught);
    await reviseScan(trx, services, scan, { outcome, evidence });
  });
}

/** What a scan would score on amended evidence. Nothing is stored. Null if its record is gone. */
export async function scoreIfAmended(
  records: ScanRecords,
  scanId: number,
  amend: (sources: Evidence) => Evidence,
): Promise<number | null> {
  const stored = await findEvidence(records.db, scanId);
  if (!stored) return null;
  const views = await analyseStoredViews(records, scanId, stored.views);
  const outcome = await records.analysis.run(
    'composeOutcome',
    scanId,
    views,
    amend(stored.sources),
    await brandsAsOf(records.db, stored.catalogueVersion),
  );
  return outcome.malicious_score;
}

/** What a scan's record shows of a kit. Null if it shows no page, or is gone. */
export async function readStoredKit(
  records: ScanRecords,
  scanId: number,
): Promise<KitReading | null> {
  const stored = await findEvidence(records.db, scanId);
  if (!stored) return null;
  const views = await analyseStoredViews(records, scanId, stored.views);
  const taught = await brandsAsOf(records.db, stored.catalogueVersion);
  return records.analysis.run('readKit', views, stored.sources, taught);
}

async function analyseStoredViews(
  records: ScanRecords,
  scanId: number,
  views: StoredView[],
): Promise<AnalysedView[]> {
  const rows = await findPages(records, scanId);
  const scripts = await readScripts(records.artifacts, rows);
  return Promise.all(
    views.map(async (view, index) => {
      const own = rows.filter((row) => row.view === index);
      const sources = await Promise.all(
        own.map(async (row) => ({
          url: view.hops[row.hop]?.url ?? '',
          ...(await readMarkup(records.artifacts, row)),
          scripts: scripts.get(row),
        })),
      );
      const readings = await parsePages(records.analysis, sources);
      const pages = own.map(({ step, hop, screenshot_sha256 }, at) => ({
        step,
        hop,
        content: (readings[at] as ParseResult).content,
        hasScreenshot: screenshot_sha256 !== null,
      }));
      return { ...view, pages };
    }),
  );
}
