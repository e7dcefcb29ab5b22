// The only module that writes `phishing_domains`, `feed_tlds` and `feed_state`.
import type { Database } from '@phishdown/db';
import { recordChangesSql } from './changes';
import { plannedForChanges, type IsChanged } from './join-plan';
import { gatherStanding } from './standing';
import { followPaths } from './urls';

const TOP_TLDS = 5;

const removeSql = (isChanged: IsChanged): string => `
  delete from phishing_domains
  where ${isChanged('domain')} and not exists (select from standing where target = domain)`;

/** Takes the claims that it has used out of `standing`, which leaves those that need a new row. */
const reviseSql = (isChanged: IsChanged): string => `
  with used as (
    delete from standing
    where target in (select domain from phishing_domains where ${isChanged('domain')}) returning *)
  update phishing_domains set
    (source, date_detected, confidence, report_count, scan_id, last_checked) =
    (claims.source, claims.listed_at, claims.confidence, claims.count, claims.scan_id, now())
  from (
    select target, (array_agg(name order by listed_at))[1] as source, min(listed_at) as listed_at,
      max(confidence) as confidence, count(*), max(scan_id) as scan_id
    from used group by target) claims
  where domain = target and ${isChanged('domain')}`;

/** The feed publishes whole hosts, but not IP addresses. */
const ADD = `
  insert into phishing_domains (domain, source, date_detected, confidence, report_count, scan_id)
  select target, min(name), min(listed_at), max(confidence), count(*), max(scan_id) from standing
  where strpos(target, '/') = 0 and strpos(target, ':') = 0
    and (right(target, 1) not between '0' and '9' or target ~ '\\.xn--[^.]+$')
  group by target order by target`;

/**
 * Brings the feed in line for the targets in the temporary table `changed`. `version` counts every
 * change. `generation` counts those that do more than add a few rows at the newest end.
 */
export async function followChanges(trx: Database, isImport: boolean): Promise<void> {
  const { removed, revised } = await plannedForChanges(trx, async (isChanged) => {
    await gatherStanding(trx, isChanged);
    await followPaths(trx, isChanged);
    return {
      removed: await counted(trx, removeSql(isChanged), -1),
      revised: (await trx.raw<{ rowCount: number }>(reviseSql(isChanged))).rowCount,
    };
  });
  const added = await counted(trx, ADD, 1);
  await trx.raw('drop table standing');
  // Readers' plans must know of a bulk load.
  if (isImport) await trx.raw('analyze list_entries');
  if (!removed && !added && revised === 0) return;
  if (isImport) await trx.raw('analyze phishing_domains');
  await trx.raw(
    `update feed_state set version = version + 1, generation = generation + ?, updated_at = now(),
       total = (select coalesce(sum(count), 0) from feed_tlds),
       top_tlds = (select coalesce(jsonb_agg(top), '[]') from (
         select tld, count from feed_tlds where count > 0 order by count desc, tld limit ?) top)`,
    [Number(isImport || removed), TOP_TLDS],
  );
}

/** Runs a statement on the feed and keeps its changes and the counts by ending. True if it touched any row. */
async function counted(trx: Database, statement: string, sign: 1 | -1): Promise<boolean> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `with touched as (${statement} returning domain as target),
       recorded as (${recordChangesSql(sign > 0 ? 'added' : 'removed')})
     insert into feed_tlds select split_part(target, '.', -1), ${sign} * count(*) from touched group by 1
     on conflict (tld) do update set count = feed_tlds.count + excluded.count`,
  );
  return rowCount > 0;
}
