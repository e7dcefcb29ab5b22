// The only module that writes `campaigns`, `kit_scans`, `kit_keys` and `kit_links`.
import {
  storableJson,
  takeTurn,
  type CampaignRow,
  type Database,
  type KitScanRow,
  type Standing,
} from '@phishdown/db';
import type { Bond } from '../verdict/parts/compare';
import type { KitReading } from '../verdict/parts/types';

export const MEMBER_STANDINGS: Standing[] = ['convicted', 'accused', 'follower'];

export interface KitScan extends KitScanRow {
  reading: KitReading | null;
}
export type NewKitScan = Omit<KitScan, 'standing' | 'campaign_id' | 'is_placed'>;

export interface Link {
  other: KitScan;
  bonds: Bond[];
}

/** Changes to the grouping take turns, so that two sites of one kit cannot miss each other. */
export function lockCampaigns(trx: Database): Promise<void> {
  return takeTurn(trx, 'campaigns');
}

export async function saveKitScan(db: Database, { reading, ...scan }: NewKitScan): Promise<void> {
  await db('kit_scans')
    .insert({ ...scan, reading: reading && storableJson(reading) })
    .onConflict('scan_id')
    .merge();
}

export async function findKitScan(db: Database, scanId: number): Promise<KitScan | undefined> {
  return (await db('kit_scans').where({ scan_id: scanId }).first()) as KitScan | undefined;
}

export async function setStanding(
  trx: Database,
  { scan_id, is_public, site }: KitScan,
  standing: Standing,
  keys: number[],
): Promise<void> {
  await trx('kit_scans').where({ scan_id }).update({ standing });
  await trx('kit_keys').where({ scan_id }).delete();
  if (keys.length > 0)
    await trx('kit_keys').insert(keys.map((key) => ({ key, standing, is_public, scan_id, site })));
}

/** Gives the scans that it was linked to. */
export async function dropLinks(trx: Database, scanId: number): Promise<number[]> {
  await trx('kit_links').where({ other_id: scanId }).delete();
  const dropped = await trx('kit_links').where({ scan_id: scanId }).delete().returning('other_id');
  return dropped.map(({ other_id }) => other_id);
}

export async function addLinks(trx: Database, scanId: number, links: Link[]): Promise<void> {
  const rows = links.flatMap(({ other, bonds }) => [
    { scan_id: scanId, other_id: other.scan_id, bonds: storableJson(bonds) },
    { scan_id: other.scan_id, other_id: scanId, bonds: storableJson(bonds) },
  ]);
  if (rows.length > 0)
    await trx('kit_links').insert(rows).onConflict(['scan_id', 'other_id']).merge();
}

export async function insertCampaign(trx: Database): Promise<number> {
  const [row] = await trx('campaigns').insert({ name: null }).returning('id');
  return (row as CampaignRow).id;
}

/** The ID of a merged campaign gives the one that it went into. */
export async function findCampaign(db: Database, id: number): Promise<CampaignRow | undefined> {
  const row = await db('campaigns').where({ id }).first();
  return row?.merged_into ? db('campaigns').where({ id: row.merged_into }).first() : row;
}

export async function curate(
  trx: Database,
  id: number,
  naming: Pick<CampaignRow, 'name' | 'is_name_public'> | null = null,
): Promise<void> {
  await trx('campaigns')
    .where({ id })
    .update({ ...naming, is_curated: true });
}

export async function markAnnounced(trx: Database, id: number): Promise<void> {
  await trx('campaigns').where({ id }).update({ is_announced: true });
}

export async function setCampaign(trx: Database, scanId: number, id: number): Promise<void> {
  await trx('kit_scans').where({ scan_id: scanId }).update({ campaign_id: id });
}

export async function mergeInto(trx: Database, id: number, mergedId: number): Promise<void> {
  if ((await findCampaign(trx, mergedId))?.is_announced) await markAnnounced(trx, id);
  await trx('kit_scans').where({ campaign_id: mergedId }).update({ campaign_id: id });
  await trx('campaigns')
    .where({ id: mergedId })
    .orWhere({ merged_into: mergedId })
    .update({ merged_into: id });
}

export async function moveSites(
  trx: Database,
  sites: string[],
  { from, to }: { from: number; to: number },
): Promise<void> {
  await trx('kit_scans')
    .where({ campaign_id: from })
    .whereIn('site', sites)
    .update({ campaign_id: to });
}

/** Holds these sites in the campaign, whatever they share with its others. */
export async function markPlaced(trx: Database, id: number, sites: string[]): Promise<void> {
  await trx('kit_scans')
    .where({ campaign_id: id })
    .whereIn('site', sites)
    .update({ is_placed: true });
}
