import type { CaseRow, Database, ReportRow } from '@phishdown/db';
import { hostnameOf } from '../../urls/host';
import { addPage } from '../case/pages';
import { insertCase, type StoredCase } from '../case/store';
import type { Candidate } from './candidate';

export async function openCase(
  trx: Database,
  { lead, frozen, target }: Candidate,
  openedBy: CaseRow['opened_by'],
  report: ReportRow | null = null,
): Promise<StoredCase> {
  const open = await insertCase(
    trx,
    {
      target,
      host: hostnameOf(lead.url),
      opened_by: openedBy,
      report_type: report?.report_type ?? 'takedown',
      created_at: report?.created_at ?? new Date(),
    },
    frozen,
  );
  await addPage(trx, open.id, frozen.page);
  return open;
}
