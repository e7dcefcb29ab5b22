import type { ListMatch } from '@phishdown/contract';
import { runPrepared, type Database } from '@phishdown/db';
import { hostnameOf, suffixesOf } from '../urls/host';
import { hostsOf, siteOf } from '../urls/site';
import { barePage, candidatesFor, hostOf, scopeOf } from './target';

export interface Match extends ListMatch {
  /** Whether the entry is one of our own. */
  isOwn: boolean;
}

interface Row {
  target: string;
  listed_at: Date;
  name: string;
  reason: string | null;
  scan_id: number | null;
  /** The nearest name at or above the host that an appeal cleared. */
  cleared: string | null;
}

// Inside a subquery the values are hidden from the planner, so one plan serves every address.
const [TARGETS, NAMES] = ['(select $1::text[])::text[]', '(select $2::text[])::text[]'];
const QUERY = `
  select e.target, e.listed_at, s.name, own.reason, own.scan_id,
    (select target from delistings where target = any(${NAMES}) order by length(target) desc limit 1) as cleared
  from list_entries e
  join list_sources s on s.id = e.source_id
  left join own_entries own on s.key = 'own' and own.target = e.target
  where e.target = any(${TARGETS})
    and (strpos(e.target, '/') > 0 or not s.exceptions && ${NAMES})
    and not exists (select from delistings where target = e.target)
    and not exists (select from own_brands where domains && ${NAMES})
  order by length(e.target) desc, e.listed_at, s.id`;

/** Each source's entries that cover this address, the narrowest first. */
export async function matchesFor(db: Database, url: URL): Promise<Match[]> {
  const host = hostnameOf(url.href);
  const rows = await runPrepared<Row>(db, 'matches', QUERY, [candidatesFor(url), suffixesOf(host)]);
  return rows.filter((row) => !isCleared(row, host)).map(matchOf);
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

function matchOf({ target, listed_at, name, reason, scan_id }: Row): Match {
  return {
    entry: target,
    scope: scopeOf(target),
    source: name,
    listedAt: listed_at.toISOString(),
    evidence: reason ?? `The list "${name}" names it. That list gives us no further evidence.`,
    scanId: scan_id,
    isOwn: reason !== null,
  };
}
