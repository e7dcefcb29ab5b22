import type { Database, StoredFact } from '@phishdown/db';
import { isTeamScan } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';
import { findScans } from '../../scans/record/store';
import type { ScanRecords } from '../../scans/services';
import { replaceEntries } from '../index/store';
import { capturedFacts } from './captured';
import { entryOf } from './reported';

/** A visitor's private scan, and one that the product made for itself, are never indexed. */
export function isSearchable(scan: StoredScan): boolean {
  return scan.status === 'completed' && (scan.visibility === 'public' || isTeamScan(scan));
}

/** The IDs of the newest searchable scans below `before` that are not in the index. */
export function unindexedScans(db: Database, before: number, limit: number): Promise<number[]> {
  return db('scans')
    .where({ status: 'completed' })
    .where('id', '<', before)
    .whereRaw("(visibility = 'public' or requested_by in ('member', 'operator'))")
    .whereNotExists(db('search_scans').whereRaw('scan_id = scans.id').where('scan_id', '<', before))
    .orderBy('id', 'desc')
    .limit(limit)
    .pluck('id');
}

/**
 * Brings these scans' facts up to date. Artifacts never change, so they are read only the first time. If that fails
 * for a scan, `onFailure` may throw. If it does not, the scan is left out and the others go on.
 */
export async function indexScans(
  records: ScanRecords,
  scanIds: number[],
  onFailure: (scanId: number, error: unknown) => void | Promise<void>,
): Promise<void> {
  const { db } = records;
  const indexed = await db('search_scans').whereIn('scan_id', scanIds).pluck('scan_id');
  const captured = new Map<number, StoredFact[]>(indexed.map((id) => [id, []]));
  for (const scan of (await findScans(db, scanIds)).filter(isSearchable)) {
    if (captured.has(scan.id)) continue;
    await capturedFacts(records, scan).then(
      (facts) => captured.set(scan.id, facts),
      (error: unknown) => onFailure(scan.id, error),
    );
  }
  const ids = [...captured.keys()];
  if (ids.length === 0) return;
  await replaceEntries(db, ids, async (trx, before) =>
    (await findScans(trx, ids)).map((scan) => {
      const kept = before.find(({ scan_id }) => scan_id === scan.id)?.facts;
      return entryOf(
        scan,
        kept?.filter(({ isCaptured }) => isCaptured) ?? captured.get(scan.id) ?? [],
      );
    }),
  );
}
