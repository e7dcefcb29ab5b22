// A campaign's sites as one reader sees them, and whether each is still up.
import type { Verdict } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Audience } from '../access/audience';
import { casesShownOn, type ShownCase } from '../takedown/case/shown';
import { covers } from '../takedown/case/target';
import { hostsOf, siteOf } from '../urls/site';
import { seenSql } from './audience';
import { rowsFor, sitesSql } from './select';
import type { KitScan } from './store';

interface SiteRow extends KitScan {
  first_seen_at: Date;
  last_seen_at: Date;
  brands: string[];
  verdict: Verdict;
  screenshot_url: string | null;
  hosting: string | null;
  registrar: string | null;
  asn: number | null;
  /** The first and the last of the later scans that found it gone. */
  gone_from: Date | null;
  gone_until: Date | null;
}

/** The columns of `KitScan` are those of the site's latest scan. */
export interface Site extends SiteRow {
  case: ShownCase | null;
  checkedAt: Date;
  /** Null while it is up. */
  downSince: Date | null;
}

/** A page that scores low by itself is not gone while it has the kit's parts. */
const QUERY = `
  select latest.*, sites.*, verdict, screenshot_url, gone.*,
    domain_info->>'hosting' as hosting, domain_info->>'registrar' as registrar,
    (domain_info->'network'->>'asn')::float as asn
  from (${sitesSql('campaign_id = any(:ids)')}) as sites
  join kit_scans latest using (scan_id)
  join scans on scans.id = sites.scan_id,
  lateral (
    select min(scanned_at) as gone_from, max(scanned_at) as gone_until from kit_scans later
    where later.is_gone and later.link in (latest.link, latest.page) and later.scanned_at > latest.scanned_at
      and later.standing <> all(:standings) and ${seenSql('later')}
  ) as gone
  order by last_seen_at desc`;

/** Those that are up first, then the newest. */
export async function sitesOf(db: Database, audience: Audience, ids: number[]): Promise<Site[]> {
  const rows = await rowsFor<SiteRow>(db, audience, QUERY, { ids });
  const cases = new Map<string, ShownCase[]>();
  const hosts = rows.flatMap(({ site }) => hostsOf(site));
  for (const each of await casesShownOn(db, hosts, audience))
    cases.set(siteOf(each.host), [...(cases.get(siteOf(each.host)) ?? []), each]);
  return rows
    .map((row) =>
      withState(row, cases.get(row.site)?.find((each) => covers(each, row.page)) ?? null),
    )
    .sort((a, b) => Number(a.downSince !== null) - Number(b.downSince !== null));
}

/** The latest look decides, whether a scan or a case's check took it. */
function withState(row: SiteRow, found: ShownCase | null): Site {
  const looks: Pick<Site, 'checkedAt' | 'downSince'>[] = [
    { checkedAt: row.gone_until ?? row.last_seen_at, downSince: row.gone_from },
  ];
  if (found?.last_checked_at) {
    const isDown = found.status === 'completed' || found.down_streak > 0;
    const checkedAt = found.last_checked_at;
    looks.push({ checkedAt, downSince: isDown ? (found.down_since ?? checkedAt) : null });
  }
  // The operator may declare a site down without a check.
  if (found?.status === 'completed' && found.completed_at)
    looks.push({
      checkedAt: found.completed_at,
      downSince: found.down_since ?? found.completed_at,
    });
  const latest = looks.reduce((a, b) => (b.checkedAt > a.checkedAt ? b : a));
  return { ...row, ...latest, case: found };
}
