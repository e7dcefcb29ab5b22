import type { Database } from '@phishdown/db';
import { readPages } from '../capture/capture-view';
import type { Evidence } from '../evidence/types';
import { weighViews } from '../verdict/judge';
import { publishVerdict } from './publish';
import { composeReport } from './report';
import { findScan, lockEvidence, reviseScan, type StoredScan } from './store';

/**
 * Judges a completed scan again from what it stored, with no network. `amend` may change the
 * evidence first; the row is locked meanwhile, so two late answers cannot overwrite each other.
 */
export async function replayScan(
  db: Database,
  scanId: number,
  amend: (evidence: Evidence) => Evidence = (evidence) => evidence,
): Promise<void> {
  await db.transaction(async (trx) => {
    const stored = await lockEvidence(trx, scanId);
    if (!stored) return;
    const views = stored.views.map((record, index) => ({
      ...record,
      pages: readPages(
        stored.pages.filter(({ view }) => view === index),
        record.hops,
      ),
    }));
    const findings = {
      scanId,
      views,
      weighing: weighViews(views),
      evidence: amend(stored.sources),
    };
    const report = composeReport(findings);
    await publishVerdict(trx, (await findScan(trx, scanId)) as StoredScan, report);
    await reviseScan(trx, scanId, report);
  });
}
