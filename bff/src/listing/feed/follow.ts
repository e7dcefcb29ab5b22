// The only module that writes `phishing_domains`, `feed_tlds` and `feed_state`.
import type { Database } from '@phishdown/db';
import { recordChangesSql } from './changes';
import { standingSql } from './standing';
import { followPaths } from './urls';

const TOP_TLDS = 5;

/** The claims that the feed publishes: on whole hosts, but not on IP addresses. */
const claimsSql = (isWanted: string): string => `
  select * from (${standingSql('e.target', isWanted)}) e
  where strpos(e.target, '/') = 0 and strpos(e.target, ':') = 0
    and (right(e.target, 1) not between '0' and '9' or e.target ~ '\\.xn--[^.]+$')`;

const CLAIMS_ON_ROW = `${claimsSql('e.target = d.domain')} and e.target = d.domain`;

const IS_CHANGED = 'e.target in (select target from changed)';

const REMOVE = `
  delete from phishing_domains d using changed c
  where d.domain = c.target and not exists (${CLAIMS_ON_ROW})`;

const REVISE = `
  update phishing_domains d set
    (source, date_detected, confidence, report_count, scan_id, last_checked) = (
      select (array_agg(name order by listed_at))[1], min(listed_at), max(confidence), count(*),
        max(scan_id), now()
      from (${CLAIMS_ON_ROW}) claims)
  from changed c where d.domain = c.target`;

const ADD = `
  insert into phishing_domains (domain, source, date_detected, confidence, report_count, scan_id)
  select target, min(name), min(listed_at), max(confidence), count(*), max(scan_id)
  from (${claimsSql(IS_CHANGED)}) claims join changed using (target)
  where not exists (select from phishing_domains where domain = target)
  group by target order by target`;

/**
 * Brings the feed in line for the targets in the temporary table `changed`. `version` counts every
 * change. `generation` counts those that do more than add a few rows at the newest end.
 */
export async function followChanges(trx: Database, isImport: boolean): Promise<void> {
  await trx.raw('analyze changed');
  // The planner must know of a bulk load before it joins to it.
  if (isImport) await trx.raw('analyze list_entries');
  await followPaths(trx);
  const removed = await counted(trx, REMOVE, -1);
  const { rowCount: revised } = await trx.raw<{ rowCount: number }>(REVISE);
  const added = await counted(trx, ADD, 1);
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
