import type { Database, KitScanRow } from '@phishdown/db';
import { audienceOf, THE_PUBLIC, THE_TEAM, type Audience } from '../access/audience';
import { isTeamScan } from '../scans/open-scan';
import type { StoredScan } from '../scans/record/documents';

/** What all readers of this scan may see. Its finding may rest on nothing else. */
export async function audienceOfScan(db: Database, scan: StoredScan): Promise<Audience> {
  if (scan.visibility === 'public' || !isTeamScan(scan)) return THE_PUBLIC;
  if (scan.key_id === null) return THE_TEAM;
  const key = await db('api_keys').where({ id: scan.key_id }).first('role');
  return key ? audienceOf({ role: key.role, keyId: scan.key_id }) : THE_PUBLIC;
}

export function sees({ seesAll, keyId }: Audience, { is_public, key_id }: KitScanRow): boolean {
  return is_public || seesAll || (keyId !== null && keyId === key_id);
}

/** The same as `sees`, for the row of `kit_scans` that has this alias. The audience is the query's bindings. */
export function seenSql(alias: string): string {
  return `(${alias}.is_public or :seesAll or ${alias}.key_id = :keyId)`;
}
