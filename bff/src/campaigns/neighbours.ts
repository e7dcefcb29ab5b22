// Finds the scans that may share a part with a page. Each look-up reads the end of one index, however many there are.
import type { Database, Standing } from '@phishdown/db';
import { indexKeysOf } from '../verdict/parts/compare';
import type { Part } from '../verdict/parts/types';
import { MEMBER_STANDINGS, type KitScan } from './store';

const USUAL_PER_KEY = 5;
const OF_OWN_SITE = 10;

const QUERY = `
  select * from kit_scans where scan_id in (
    select found.scan_id
    from unnest(:keys::bigint[]) as wanted (key), unnest(:standings::text[]) as role (standing),
      unnest(array[true, false]) as side (is_public),
      lateral (
        select scan_id from kit_keys
        where key = wanted.key and standing = role.standing and is_public = side.is_public and site <> :site
        order by scan_id desc limit :perKey
      ) as found
  ) order by scan_id desc`;

export type Neighbour = KitScan & { reading: NonNullable<KitScan['reading']> };

/** The latest scans of other sites for each key. Public ones are counted apart, so that private ones hide none. */
export async function neighboursOf(
  db: Database,
  { site, parts }: { site: string; parts: Part[] },
  standings: Standing[],
  perKey = USUAL_PER_KEY,
): Promise<Neighbour[]> {
  const keys = indexKeysOf(parts);
  if (keys.length === 0) return [];
  return (await db.raw<{ rows: Neighbour[] }>(QUERY, { keys, standings, site, perKey })).rows;
}

/** The site's other scans that are in a campaign. Those that an analyst placed come first. */
export async function membersOnSite(
  db: Database,
  { site, scan_id }: KitScan,
): Promise<Neighbour[]> {
  return (await db('kit_scans')
    .where({ site })
    .whereNot({ scan_id })
    .whereIn('standing', MEMBER_STANDINGS)
    .orderByRaw('is_placed desc, scan_id desc')
    .limit(OF_OWN_SITE)) as Neighbour[];
}
