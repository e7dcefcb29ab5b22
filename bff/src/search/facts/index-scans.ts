import type { Database, SearchScanRow, StoredFact } from '@phishdown/db';
import { IS_PUBLIC_OR_TEAMS, isPublicOrTeams } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';
import { findScans } from '../../scans/record/store';
import type { ScanRecords } from '../../scans/services';
import { replaceEntries } from '../index/store';
import { capturedFacts } from './captured';
import { entryOf } from './reported';

function isSearchable(scan: StoredScan): boolean {
  return scan.status === 'completed' && isPublicOrTeams(scan);
}

/** The IDs of the newest searchable scans below `before` that are not in the index. */
export function unindexedScans(db: Database, before: number, limit: number): Promise<number[]> {
  return db('scans')
    .where({ status: 'completed' })
    .where('id', '<', before)
    .whereRaw(IS_PUBLIC_OR_TEAMS)
    .whereNotExists(db('search_scans').whereRaw('scan_id = scans.id').where('scan_id', '<', before))
    .orderBy('id', 'desc')
    .limit(limit)
    .pluck('id');
}

/**
 * Brings these scans' facts up to date. A scan whose artifacts cannot be read is still indexed by its threat report.
 * Gives the error of each such scan, so that it can be tried again.
 */
export async function indexScans(
  records: ScanRecords,
  scanIds: number[],
): Promise<Map<number, unknown>> {
  const { db } = records;
  const indexed = await db('search_scans').whereIn('scan_id', scanIds);
  const captured = new Map<number, StoredFact[]>();
  const failures = new Map<number, unknown>();
  const scans = (await findScans(db, scanIds)).filter(isSearchable);
  // Artifacts never change, so they are read only once.
  for (const scan of scans.filter(({ id }) => !keptFacts(indexed, id))) {
    await capturedFacts(records, scan).then(
      (facts) => captured.set(scan.id, facts),
      (error: unknown) => failures.set(scan.id, error),
    );
  }
  const ids = scans.map(({ id }) => id);
  if (ids.length > 0)
    await replaceEntries(db, ids, async (trx, before) =>
      (await findScans(trx, ids)).map((scan) =>
        entryOf(scan, keptFacts(before, scan.id) ?? captured.get(scan.id) ?? []),
      ),
    );
  return failures;
}

function keptFacts(rows: SearchScanRow[], scanId: number): StoredFact[] | undefined {
  const facts = rows.find(({ scan_id }) => scan_id === scanId)?.facts;
  const kept = facts?.filter(({ isCaptured }) => isCaptured);
  return kept?.length ? kept : undefined;
}
