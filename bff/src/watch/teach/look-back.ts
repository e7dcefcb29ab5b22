// Reads stored scans, newest first, for the brands that have changed. One step serves all of them.
import type { BrandMatchRow, Database } from '@phishdown/db';
import { LimitExceeded } from '../../platform/pool/pool';
import type { Imitation } from '../../scans/analysis/brands/imitations';
import { judgedUrlOf, observationOf } from '../../scans/observation';
import { findPage } from '../../scans/record/pages';
import { readPicturedPage } from '../../scans/record/pictured-page';
import { findEvidence } from '../../scans/record/store';
import type { ScanRecords, ScanServices } from '../../scans/services';
import type { TaughtCatalogue } from '../../scans/taught-brands';
import { advanceLookBack, dueLookBacks, queueLookBack, sharedScans } from './match-store';

const SCANS_A_STEP = 25;
const WAIT_MS = 1000;

export type LookBackServices = ScanRecords & Pick<ScanServices, 'taughtBrands'>;

/** Takes one step, and queues the next. */
export async function lookBack(services: LookBackServices): Promise<void> {
  const { db } = services;
  const due = await dueLookBacks(db);
  const catalogue = await services.taughtBrands();
  if (due.length === 0 || !catalogue) return;
  if (await isOlderScanUnderWay(db, Math.max(...due.map((each) => each.catalogue_version))))
    return queueLookBack(db, WAIT_MS);

  const newest = Math.max(...due.map(({ next_scan_id }) => next_scan_id));
  const ids = (await sharedScans(db)
    .where('id', '<=', newest)
    .orderBy('id', 'desc')
    .limit(SCANS_A_STEP)
    .pluck('id')) as number[];
  const next = ids.length < SCANS_A_STEP ? 0 : Math.min(...ids) - 1;
  const reading = due.filter(({ next_scan_id }) => next_scan_id > next);
  const appearances = catalogue.appearances.filter(({ ownId }) =>
    reading.some(({ brand_id }) => brand_id === ownId),
  );
  const matches: BrandMatchRow[] = [];
  for (const scan_id of ids)
    for (const { ownId, reason } of await imitationsIn(
      services,
      { ...catalogue, appearances },
      scan_id,
    ))
      matches.push({ brand_id: ownId, scan_id, reason });

  await db.transaction(async (trx) => {
    for (const each of reading) await advanceLookBack(trx, each, next, matches);
    await queueLookBack(trx);
  });
}

/** Such a scan knows nothing of the change, and is not stored yet. One that has hung is not waited for. */
async function isOlderScanUnderWay(db: Database, version: number): Promise<boolean> {
  const scan = await db('scans')
    .where({ status: 'pending', purpose: null })
    .whereRaw(
      "started_at between now() - interval '2 minutes' and (select created_at from brand_catalogues where version = ?)",
      [version],
    )
    .first('id');
  return scan !== undefined;
}

async function imitationsIn(
  records: ScanRecords,
  { taught, appearances }: TaughtCatalogue,
  scanId: number,
): Promise<Imitation[]> {
  const seen = await observationOf(records.db, scanId);
  if (!seen) return [];
  const row = await findPage(records, scanId, seen.page);
  const view = row && (await findEvidence(records.db, scanId))?.views[row.view];
  const page = row && view ? await readPicturedPage(records, view, row) : null;
  return records.analysis
    .run('findImitations', judgedUrlOf(seen), page, appearances, taught)
    .catch((error: unknown) => {
      if (error instanceof LimitExceeded) return [];
      throw error;
    });
}
