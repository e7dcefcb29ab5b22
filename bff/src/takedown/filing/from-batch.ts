import type { BatchItem, BatchReport } from '@phishdown/contract';
import type { RouteRequest } from '../../platform/http/handlers';
import { HttpProblem } from '../../platform/http/problem';
import { presentBatch } from '../../scans/batches/present';
import { noteReport, openBatch } from '../../scans/batches/store';
import { fileReport, type Filing, type Reporter } from './file';

/** Files a report for each chosen scan of a batch. One that is refused does not stop the others. */
export async function reportBatch(
  filing: Filing,
  request: RouteRequest<'POST /api/batches/{id}/report'>,
  reporter: Reporter,
): Promise<BatchReport> {
  const { db } = filing;
  const { reportType, description, scanIds } = request.body;
  const { items } = await presentBatch(db, await openBatch(db, request));
  const itemsById = new Map(items.map((item) => [item.scanId, item]));
  const chosen =
    scanIds ?? items.flatMap((item) => (item.verdict === 'malicious' ? item.scanId : []));

  async function reportIdOf(item: BatchItem | undefined): Promise<string> {
    if (!item) throw new HttpProblem(404, 'scan_not_found', 'This scan is not in the batch.');
    if (item.reportId) return item.reportId;
    if (item.state !== 'completed')
      throw new HttpProblem(409, 'no_evidence', 'This scan has not completed.');
    const { url, scanId, accessKey } = item;
    const options = { url, scanId, accessKey, reportType, description };
    const { report } = await fileReport(filing, options, reporter);
    await noteReport(db, scanId, report.report_id);
    return report.report_id;
  }

  const outcome: BatchReport = { reported: [], refused: [] };
  for (const scanId of new Set(chosen)) {
    try {
      outcome.reported.push({ scanId, reportId: await reportIdOf(itemsById.get(scanId)) });
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      outcome.refused.push({ scanId, reason: error.message });
    }
  }
  return outcome;
}
