// The only module that writes `phishing_domains`, `feed_tlds` and `feed_state`.
import type { Database } from '@phishdown/db';
import { ANALYST_CLAIM } from '../sources';

const TOP_TLDS = 5;
const LIST_CONFIDENCE = 85;

/** Nearly every target is ruled out by its last label but one, which costs one look-up in a hash table. */
const IS_ON_OWN_DOMAIN = `
  case when split_part(e.target, '.', -2) in (select split_part(unnest(domains), '.', -2) from own_brands)
  then exists (select from own_brands, unnest(domains) as domain
    where e.target = domain or right(e.target, length(domain) + 1) = '.' || domain)
  else false end`;

/** The lists' claims that no appeal or analyst has cleared, off the team's own domains, and the analysts' own. */
const STANDING = `
  select e.target, e.listed_at, s.name, own.scan_id,
    coalesce(own.confidence, ${LIST_CONFIDENCE}) as confidence
  from list_entries e
  join list_sources s on s.id = e.source_id and s.is_published
  left join own_entries own on s.key = 'own' and own.target = e.target
  where not exists (select from delistings cleared where cleared.target = e.target)
    and not ${IS_ON_OWN_DOMAIN}
    and not exists (select from list_rulings where is_clean and entry = e.target)
  union all
  select entry, decided_at, '${ANALYST_CLAIM.source}', scan_id, ${ANALYST_CLAIM.confidence}
  from list_rulings where not is_clean and entry is not null`;

/** The claims that the feed publishes: on whole hosts, but not on IP addresses. */
const CLAIMS = `
  select * from (${STANDING}) e
  where strpos(e.target, '/') = 0 and strpos(e.target, ':') = 0
    and (right(e.target, 1) not between '0' and '9' or e.target ~ '\\.xn--[^.]+$')`;

const REMOVE = `
  delete from phishing_domains d using changed c
  where d.domain = c.target and not exists (${CLAIMS} and e.target = d.domain)`;

const REVISE = `
  update phishing_domains d set
    (source, date_detected, confidence, report_count, scan_id, last_checked) = (
      select (array_agg(name order by listed_at))[1], min(listed_at), max(confidence), count(*),
        max(scan_id), now()
      from (${CLAIMS} and e.target = d.domain) claims)
  from changed c where d.domain = c.target`;

const ADD = `
  insert into phishing_domains (domain, source, date_detected, confidence, report_count, scan_id)
  select target, min(name), min(listed_at), max(confidence), count(*), max(scan_id)
  from (${CLAIMS}) claims join changed using (target)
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

/** Runs a statement on the feed and keeps the counts by ending. True if it touched any row. */
async function counted(trx: Database, statement: string, sign: 1 | -1): Promise<boolean> {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `with touched as (${statement} returning domain)
     insert into feed_tlds select split_part(domain, '.', -1), ${sign} * count(*) from touched group by 1
     on conflict (tld) do update set count = feed_tlds.count + excluded.count`,
  );
  return rowCount > 0;
}
