import type { ListMatch } from '@phishdown/contract';
import { runPrepared, type Database } from '@phishdown/db';
import { hostnameOf, suffixesOf } from '../urls/host';
import { hostsOf, siteOf } from '../urls/site';
import { placesOf } from './page-target';
import { ANALYST_CLAIM } from './sources';
import { barePage, candidatesFor, hostOf, scopeOf } from './target';

export interface Match extends ListMatch {
  /** Whether the entry is one of our own. */
  isOwn: boolean;
  /** Whether it comes from an analyst's verdict on this very page or site. */
  isVerdict: boolean;
}

interface Row {
  /** The address that it was found for, counted from 1. */
  at: number;
  target: string;
  listed_at: Date;
  name: string;
  reason: string | null;
  scan_id: number | null;
  /** The nearest name at or above the host that an appeal cleared. */
  cleared: string | null;
  /** The page or site of the analyst's verdict that this row is. Null for a list's entry. */
  place: string | null;
  is_clean: boolean;
}

const ROWS_OF_ADDRESS = `
  select e.target, e.listed_at, s.name, own.reason, own.scan_id,
    (select target from delistings where target = any(asked.names) order by length(target) desc limit 1) as cleared,
    null as place, false as is_clean, length(e.target) as narrowness, s.id as source_id
  from list_entries e
  join list_sources s on s.id = e.source_id
  left join own_entries own on s.key = 'own' and own.target = e.target
  where e.target = any(asked.targets)
    and (strpos(e.target, '/') > 0 or not s.exceptions && asked.names)
    and not exists (select from delistings where target = e.target)
    and not exists (select from own_brands where domains && asked.names)
  union all
  select coalesce(entry, ''), decided_at, '${ANALYST_CLAIM.source}', 'An analyst reviewed it and found it malicious.',
    scan_id, null, place, is_clean, length(entry), 0
  from list_rulings where entry = any(asked.targets) or place = any(asked.places)`;

// Inside a subquery the values are hidden from the planner, so one plan serves every address. An offset keeps a
// subquery from being merged into the rest, so each address is looked up by itself.
const QUERY = `
  select asked.at::int, found.* from (
    select at, string_to_array(targets, E'\\n') as targets, string_to_array(names, E'\\n') as names,
      string_to_array(places, E'\\n') as places
    from unnest((select $1::text[]), (select $2::text[]), (select $3::text[]))
      with ordinality as lines (targets, names, places, at)
    offset 0) asked,
    lateral (${ROWS_OF_ADDRESS} offset 0) found
  order by narrowness desc, listed_at, source_id`;

interface Lookup {
  host: string;
  candidates: string[];
  places: string[];
}

/** Each source's entries that cover this address, the narrowest first. */
export async function matchesFor(db: Database, url: URL): Promise<Match[]> {
  return (await matchesForEach(db, [url])).flat();
}

/** The matches of each of these addresses, from one query. */
export async function matchesForEach(db: Database, urls: URL[]): Promise<Match[][]> {
  const lookups = urls.map((url) => ({
    host: hostnameOf(url.href),
    candidates: candidatesFor(url),
    places: placesOf(url.href),
  }));
  const rows = await runPrepared<Row>(db, 'matches', QUERY, [
    lookups.map(({ candidates }) => candidates.join('\n')),
    lookups.map(({ host }) => suffixesOf(host).join('\n')),
    lookups.map(({ places }) => places.join('\n')),
  ]);
  return lookups.map((lookup, index) =>
    standingAmong(
      rows.filter(({ at }) => at === index + 1),
      lookup,
    ),
  );
}

function standingAmong(rows: Row[], { host, candidates, places }: Lookup): Match[] {
  const [verdict] = places.flatMap((narrowest) => rows.filter(({ place }) => place === narrowest));
  if (verdict?.is_clean) return [];
  const hidden = rows.filter(({ is_clean }) => is_clean).map(({ target }) => target);
  const stands = (row: Row): boolean =>
    row.place === null
      ? !hidden.includes(row.target) && !isCleared(row, host)
      : !row.is_clean && candidates.includes(row.target);
  return rows.filter(stands).map((row) => matchOf(row, places));
}

/** The targets by which appeals have cleared this address: its site, or its page on a shared host. */
export function clearancesOf(db: Database, url: URL, since = new Date(0)): Promise<string[]> {
  const paths = [url, barePage(url.href)]
    .flatMap(candidatesFor)
    .filter((target) => scopeOf(target) !== 'host');
  return db('delistings')
    .whereIn('target', [...hostsOf(hostnameOf(url.href)), ...paths])
    .where('created_at', '>', since)
    .pluck('target');
}

export async function wasCleared(db: Database, url: URL, since?: Date): Promise<boolean> {
  return (await clearancesOf(db, url, since)).length > 0;
}

/** An appeal clears its own site. Below that name, only what is listed by itself still stands. */
function isCleared({ target, cleared }: Row, host: string): boolean {
  if (cleared === null) return false;
  return scopeOf(target) === 'ipfs'
    ? siteOf(cleared) === siteOf(host)
    : siteOf(hostOf(target)).length <= siteOf(cleared).length;
}

function matchOf(
  { target, listed_at, name, reason, scan_id, place }: Row,
  places: string[],
): Match {
  return {
    entry: target,
    scope: scopeOf(target),
    source: name,
    listedAt: listed_at.toISOString(),
    evidence: reason ?? `The list "${name}" names it. That list gives us no further evidence.`,
    scanId: scan_id,
    isOwn: reason !== null,
    isVerdict: place !== null && places.includes(place),
  };
}
