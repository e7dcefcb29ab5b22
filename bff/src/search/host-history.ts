import { queryFor, type HostHistory, type ListMatch } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { max } from 'date-fns/max';
import { audienceOf, type Audience } from '../access/audience';
import { matchesFor } from '../listing/match';
import { casesShownOn } from '../takedown/case/shown';
import { describeHost, hostnameOf } from '../urls/host';
import { hostsOf } from '../urls/site';
import { parseUrlInput } from '../urls/url-input';
import { bitsOfRow, BLOCK_SIZE } from './index/bitmaps';
import { visibleTermsFor } from './index/filter';
import { VISIBLE } from './index/find';
import { keyOf } from './index/keys';
import { TERMS } from './index/terms';
import { searchScans } from './results';
import type { Search, Searcher, Searches } from './searches';

const MOST = { scans: 25, paths: 25, cases: 50 };

export async function hostHistory(
  db: Database,
  searches: Searches,
  searcher: Searcher,
  typed: string,
): Promise<HostHistory> {
  const host = hostnameOf(parseUrlInput(typed).url.href);
  const query = queryFor('host', host);
  const clearing = await db('delistings')
    .whereIn('target', hostsOf(host))
    .orderBy('created_at', 'desc')
    .first('created_at');
  return {
    host: describeHost(host),
    query,
    scans: await searchScans(searches, searcher, { q: query, limit: MOST.scans }),
    firstScannedAt: await searches.run(searcher, (search) => firstScanOf(search, host)),
    listings: await listingsOf(db, host),
    clearedAt: clearing?.created_at.toISOString() ?? null,
    cases: await casesOf(db, host, audienceOf(searcher.member)),
  };
}

async function firstScanOf(search: Search, host: string): Promise<string | null> {
  const [first] = await search.rows<{ created_at: Date }>(
    `with ${VISIBLE}, shared as (
       select block, ${bitsOfRow('found')} & visible.bits as bits
       from search_terms found join visible using (block) where term = ?
     )
     select created_at from scans where id = (
       select min(block * ${BLOCK_SIZE} + position(B'1' in bits) - 1) from shared where bit_count(bits) > 0
     )`,
    [visibleTermsFor(search.reader), TERMS.whole('host', keyOf('host', host))],
  );
  return first?.created_at.toISOString() ?? null;
}

/** A list that may not be published answers for an address, but its paths are not given out. */
async function listingsOf(db: Database, host: string): Promise<ListMatch[]> {
  const paths: string[] = [];
  for (const name of hostsOf(host)) {
    const onHost = [`${name}/`, `${name}0`] as const;
    const listed = db('list_entries')
      .whereRaw('target >= ? and target < ?', onHost)
      .whereIn('source_id', db('list_sources').where({ is_published: true }).select('id'));
    const ruled = db('list_rulings')
      .where({ is_clean: false })
      .whereRaw('entry >= ? and entry < ?', onHost);
    paths.push(...(await listed.orderBy('target').limit(MOST.paths).pluck('target')));
    paths.push(...((await ruled.limit(MOST.paths).pluck('entry')) as string[]));
  }

  const matches = new Map<string, ListMatch>();
  for (const target of new Set([host, ...paths]))
    for (const match of await matchesFor(db, new URL(`https://${target}`)))
      matches.set(`${match.entry} ${match.source}`, match);
  return [...matches.values()];
}

async function casesOf(
  db: Database,
  host: string,
  audience: Audience,
): Promise<HostHistory['cases']> {
  const cases = await casesShownOn(db, hostsOf(host), audience);
  return cases.slice(0, MOST.cases).map((each) => {
    const times = [each.created_at, each.notified_at, each.completed_at, each.last_checked_at];
    return {
      id: audience.seesAll ? each.id : null,
      status: each.status,
      openedAt: each.created_at.toISOString(),
      updatedAt: max(times.filter((at) => at !== null)).toISOString(),
    };
  });
}
