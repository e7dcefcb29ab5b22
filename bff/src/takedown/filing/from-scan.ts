import type { Database } from '@phishdown/db';
import { proofAgainstHost } from '../../listing/own/site-root';
import { HttpProblem } from '../../platform/http/problem';
import { observationOf } from '../../scans/observation';
import type { Reader } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';
import { accusedUrl, type Lead } from '../case/freeze';
import type { StoredCase } from '../case/store';
import { scanToReport } from './file';
import type { Intake } from './intake';
import { takeIn } from './take-in';

/** Opens a case on what a scan saw, for the operator to approve. If one is open on that page, it gives that one. */
export async function openFromScan(
  services: Intake,
  scanId: number,
  reader: Reader,
): Promise<StoredCase> {
  const { lead } = await leadFromScan(services.db, scanId, reader);
  return (await takeIn(services, lead, { by: 'operator' })) as StoredCase;
}

/** It refuses a scan that the reader may not see, or that has no evidence. */
export async function leadFromScan(
  db: Database,
  scanId: number,
  reader: Reader,
): Promise<{ scan: StoredScan; lead: Lead }> {
  const scan = await scanToReport(db, scanId, reader);
  const seen = scan.status === 'completed' && !scan.is_purged && (await observationOf(db, scanId));
  if (!seen)
    throw new HttpProblem(
      409,
      'no_evidence',
      'This scan has no evidence: it has not completed, or is too old. Scan the link again.',
    );
  const lead = {
    url: accusedUrl(seen, null),
    seen,
    basis: await proofAgainstHost(db, seen),
    sourceUrl: scan.url,
    isPrivate: scan.visibility === 'private',
  };
  return { scan, lead };
}
