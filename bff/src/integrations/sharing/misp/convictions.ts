// Our own entries and the analysts' that stand. Only public scans make either.
import type { Database, MispAttributeRow } from '@phishdown/db';
import { matchesFor } from '../../../listing/match';
import { ANALYST_CLAIM, OWN_KEY } from '../../../listing/sources';
import { scopeOf } from '../../../listing/target';
import { isIpHost } from '../../../platform/ip-host';
import { domainOf } from '../../../urls/host';
import { maskSecrets } from '../../../urls/secrets';
import { MEMBER_STANDINGS } from '../../../campaigns/store';

type Value = Pick<MispAttributeRow, 'type' | 'value'>;

interface Row {
  target: string;
  /** The convicted page. */
  url: string;
  listed_at: Date;
  is_in_feed: boolean;
  /** The scan's campaign and its site there, whether or not the public may see them. */
  campaign_id: number | null;
  site: string | null;
}

export type StandingConviction = Row & Value;

const QUERY = `
  select distinct on (entry.target) entry.target, entry.url, listed_at, campaign_id, kit.site,
    exists (select from phishing_domains where domain = entry.target)
      or exists (select from feed_urls where target = entry.target) as is_in_feed
  from (
    select target, visit->>'url' as url, listed_at, scan_id
    from own_entries join list_entries using (target)
    where source_id = (select id from list_sources where key = :ownKey)
    union all
    select entry, url, decided_at, ruling.scan_id
    from list_rulings ruling join reviews on reviews.scan_id = ruling.scan_id and reviews.target = place
    where not is_clean and entry is not null and state = 'standing'
  ) entry
  join scans on scans.id = entry.scan_id and visibility = 'public'
  left join kit_scans kit on kit.scan_id = entry.scan_id and standing = any(:standings)
  order by entry.target, listed_at`;

export async function standingConvictions(db: Database): Promise<StandingConviction[]> {
  const bindings = { ownKey: OWN_KEY, standings: MEMBER_STANDINGS };
  const found: StandingConviction[] = [];
  for (const row of (await db.raw<{ rows: Row[] }>(QUERY, bindings)).rows) {
    const value = valueOf(row);
    if (value && (await stands(db, row))) found.push({ ...row, ...value });
  }
  return found;
}

/** No export carries an IP address or IPFS content, so for those a look-up decides. */
async function stands(db: Database, { target, url, is_in_feed }: Row): Promise<boolean> {
  if (scopeOf(target) !== 'ipfs' && !isIpHost(target)) return is_in_feed;
  return (await matchesFor(db, new URL(url))).some(
    ({ entry, isOwn, source }) => entry === target && (isOwn || source === ANALYST_CLAIM.source),
  );
}

/** Only a host that is listed whole is named as one. Null if the page's address holds something private. */
function valueOf({ target, url }: Row): Value | null {
  if (scopeOf(target) === 'host' && !isIpHost(target))
    return { type: domainOf(target) === target ? 'domain' : 'hostname', value: target };
  const { origin, pathname, search, hash } = new URL(url);
  const value = origin + pathname + search + (target.includes('#') ? hash : '');
  return maskSecrets(value) === value ? { type: 'url', value } : null;
}
