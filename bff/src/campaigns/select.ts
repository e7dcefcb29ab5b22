// What one reader may see of the campaigns. Every figure and every route starts from `SITES`.
import type { CampaignRow, Database } from '@phishdown/db';
import type { Audience } from '../access/audience';
import { seenSql } from './audience';
import { MEMBER_STANDINGS } from './store';

/** The reader's scans in campaigns. `among` is a condition on `member`. */
const membersSql = (among: string): string => `
  from kit_scans member
  where ${among} and member.standing = any(:standings) and ${seenSql('member')}`;

/** The links of `member` that the reader may see. */
export const LINKS = `
  from kit_links link join kit_scans other on other.scan_id = link.other_id
  where link.scan_id = member.scan_id and other.campaign_id = member.campaign_id and ${seenSql('other')}`;

/** A site that only a hidden scan ties to the others is hidden too, or it would tell of that scan. */
export const sitesSql = (among: string): string => `
  select campaign_id, site, max(scan_id) as scan_id, min(scanned_at) as first_seen_at,
    max(scanned_at) as last_seen_at, bool_or(is_placed) as is_placed,
    array_remove(array_agg(distinct brand), null) as brands
  ${membersSql(among)}
  group by campaign_id, site
  having bool_or(is_placed or exists (select ${LINKS}))`;

/** An analyst who splits one site off must be able to open the result. */
const EXISTS = '(count(*) >= 2 or (:seesAll and bool_or(is_placed)))';

export async function rowsFor<Row>(
  db: Database,
  audience: Audience,
  sql: string,
  bindings: Record<string, string | number | number[] | string[]>,
): Promise<Row[]> {
  const all = { ...audience, ...bindings, standings: MEMBER_STANDINGS };
  return (await db.raw<{ rows: Row[] }>(sql, all)).rows;
}

/** The sites that the reader may see in one campaign, whether or not those make it exist for them. */
export async function siteNamesOf(db: Database, audience: Audience, id: number): Promise<string[]> {
  const sql = sitesSql('campaign_id = :id');
  return (await rowsFor<{ site: string }>(db, audience, sql, { id })).map(({ site }) => site);
}

export async function existsFor(db: Database, audience: Audience, id: number): Promise<boolean> {
  const sql = `select from (${sitesSql('campaign_id = :id')}) as sites having ${EXISTS}`;
  return (await rowsFor(db, audience, sql, { id })).length > 0;
}

/** The reader's campaigns that have `piece` in their name, a brand or a site. The latest seen come first. */
export async function pageOfCampaigns(
  db: Database,
  audience: Audience,
  page: { piece: string; limit: number; offset: number },
): Promise<{ total: number; rows: CampaignRow[] }> {
  const sql = `
    with found as (
      select campaigns.*, max(last_seen_at) as seen_at
      from (${sitesSql('campaign_id is not null')}) as sites join campaigns on id = campaign_id
      group by id
      having ${EXISTS} and bool_or(strpos(lower(concat_ws(' ', site, array_to_string(brands, ' '),
        case when is_name_public or :seesAll then name end)), lower(:piece)) > 0)
    )
    select (select count(*)::int from found) as total, coalesce(json_agg(page), '[]') as rows
    from (select * from found order by seen_at desc, id desc limit :limit offset :offset) as page`;
  const [found] = await rowsFor<{ total: number; rows: CampaignRow[] }>(db, audience, sql, page);
  return found ?? { total: 0, rows: [] };
}
