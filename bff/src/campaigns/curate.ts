// What analysts do to campaigns. Each function takes a transaction that holds the campaigns' lock.
import { storableText, type CampaignRow, type Database } from '@phishdown/db';
import { THE_PUBLIC, THE_TEAM } from '../access/audience';
import { HttpProblem } from '../platform/http/problem';
import { announceIfNew } from './events';
import { existsFor, siteNamesOf } from './select';
import { curate, insertCampaign, markPlaced, mergeInto, moveSites } from './store';
import { siteNamedBy } from './typed-site';

export async function nameCampaign(trx: Database, id: number, name: string): Promise<void> {
  const is_name_public = await existsFor(trx, THE_PUBLIC, id);
  await curate(trx, id, { name: storableText(name), is_name_public });
}

/** A campaign without a name takes the first that the others have. */
export async function mergeCampaigns(
  trx: Database,
  kept: CampaignRow,
  others: CampaignRow[],
): Promise<void> {
  const merged = others.filter(({ id }) => id !== kept.id);
  if (merged.length === 0)
    throw new HttpProblem(400, 'same_campaign', 'A campaign cannot be merged into itself.');
  for (const { id } of merged) {
    await markPlaced(trx, id, await siteNamesOf(trx, THE_TEAM, id));
    await mergeInto(trx, kept.id, id);
  }
  const { name, is_name_public } = [kept, ...merged].find((each) => each.name) ?? kept;
  await curate(trx, kept.id, { name, is_name_public });
}

/** Gives the new campaign's ID. */
export async function splitCampaign(
  trx: Database,
  from: number,
  { domains, name }: { domains: string[]; name?: string | null },
): Promise<number> {
  const sites = await siteNamesOf(trx, THE_TEAM, from);
  const leaving = new Set(domains.map((domain) => siteAmong(sites, domain)));
  if (leaving.size === sites.length)
    throw new HttpProblem(400, 'no_site_left', 'At least one site must stay in the campaign.');
  const to = await insertCampaign(trx);
  await markPlaced(trx, from, sites);
  await moveSites(trx, [...leaving], { from, to });
  await curate(trx, from);
  await (name ? nameCampaign(trx, to, name) : curate(trx, to));
  await announceIfNew(trx, to);
  return to;
}

function siteAmong(sites: string[], typed: string): string {
  const site = sites.includes(typed) ? typed : siteNamedBy(typed);
  if (site && sites.includes(site)) return site;
  throw new HttpProblem(
    400,
    'site_not_in_campaign',
    `${typed.slice(0, 300)} is not a site of this campaign.`,
  );
}
