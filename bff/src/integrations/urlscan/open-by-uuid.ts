import type { Database } from '@phishdown/db';
import { validate as isUuid } from 'uuid';
import type { Member } from '../../access/member';
import { HttpProblem } from '../../platform/http/problem';
import { findReadableScan } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';

// Both are 404, and clients tell them apart by the words "No such scan".
const NO_SUCH_SCAN = new HttpProblem(
  404,
  'scan_not_found',
  'No such scan. A private scan needs the key that made it, or an analyst.',
);
const RUNNING = new HttpProblem(404, 'scan_running', 'Scan is not finished yet.');

/** A UUID only names a scan. One that the caller may not read answers exactly as a missing one does. */
export async function openByUuid(
  db: Database,
  typed: string,
  member: Member | null,
): Promise<StoredScan> {
  const id = isUuid(typed) ? await idOf(db, typed.toLowerCase()) : undefined;
  const scan = id && (await findReadableScan(db, id, { member }));
  if (!scan) throw NO_SUCH_SCAN;
  return scan;
}

export function requireEnded(scan: StoredScan): StoredScan {
  if (scan.status === 'pending') throw RUNNING;
  return scan;
}

/** The UUID of a scan of format version 1 is derived, and only the search's index holds it. */
async function idOf(db: Database, uuid: string): Promise<number | undefined> {
  const row = await db('scans').where({ uuid }).first('id');
  if (row) return row.id;
  const entry = await db('search_scans').whereRaw("shown ->> 'uuid' = ?", [uuid]).first('scan_id');
  return entry?.scan_id;
}
