// Puts a scan in the campaign of those that it is linked to, and merges the campaigns that it shows to be one.
import type { CampaignRow, Database } from '@phishdown/db';
import { strengthOf } from '../verdict/parts/compare';
import {
  findCampaign,
  insertCampaign,
  mergeInto,
  setCampaign,
  type KitScan,
  type Link,
} from './store';

interface Group extends CampaignRow {
  hasPublic: boolean;
}

/**
 * Gives the campaign's ID. `mayMerge` is false for a follower, which teaches nothing. `links` may be to the scan's
 * own site, which decide first.
 */
export async function place(
  trx: Database,
  scan: KitScan,
  links: Link[],
  mayMerge: boolean,
): Promise<number> {
  // A scan whose links now all lead elsewhere goes with them.
  const isAnchored =
    links.length === 0 || links.some(({ other }) => other.campaign_id === scan.campaign_id);
  const isHeld = scan.is_placed || (mayMerge && isAnchored);
  let own = isHeld && scan.campaign_id ? await groupOf(trx, scan.campaign_id) : null;
  for (const { other } of firstForEachCampaign(scan, links)) {
    if (own && !mayMerge) break;
    const theirs = await groupOf(trx, other.campaign_id as number);
    if (theirs.id === own?.id || (own?.is_curated && theirs.is_curated)) continue;
    // What the public sees grouped must follow from public scans alone.
    const hasPublic = scan.is_public || own?.hasPublic === true;
    if (hasPublic && theirs.hasPublic && !(scan.is_public && other.is_public)) continue;
    own = own ? await merge(trx, own, theirs) : theirs;
  }
  const id = own?.id ?? (await insertCampaign(trx));
  await setCampaign(trx, scan.scan_id, id);
  return id;
}

function firstForEachCampaign({ site }: KitScan, links: Link[]): Link[] {
  const rank = ({ other, bonds }: Link): number[] => [
    Number(other.is_public),
    Number(other.site === site),
    Number(other.site === site && other.is_placed),
    strengthOf(bonds),
    -(other.campaign_id ?? 0),
  ];
  const ranked = links.toSorted((a, b) => {
    const theirs = rank(b);
    return rank(a).reduce((order, value, at) => order || (theirs[at] ?? 0) - value, 0);
  });
  return ranked.filter(
    ({ other }, at) =>
      ranked.findIndex((link) => link.other.campaign_id === other.campaign_id) === at,
  );
}

async function groupOf(trx: Database, id: number): Promise<Group> {
  const row = (await findCampaign(trx, id)) as CampaignRow;
  const shown = await trx('kit_scans')
    .where({ campaign_id: row.id, is_public: true })
    .first('site');
  return { ...row, hasPublic: shown !== undefined };
}

/** An analyst's campaign keeps its ID, or else the one that the public knows, or else the older. */
async function merge(trx: Database, ...pair: [Group, Group]): Promise<Group> {
  const [kept, merged] = pair.sort(
    (a, b) =>
      Number(b.is_curated) - Number(a.is_curated) ||
      Number(b.hasPublic) - Number(a.hasPublic) ||
      a.id - b.id,
  );
  await mergeInto(trx, kept.id, merged.id);
  return { ...kept, hasPublic: kept.hasPublic || merged.hasPublic };
}
