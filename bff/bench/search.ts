import type { SearchResults } from '@phishdown/contract';
import { connect, migrate } from '@phishdown/db';
import { startProduct } from '../lab/product';
import type { Lifetime } from '../src/platform/lifetime';
import { typicalMs } from './measure';
import { LIBRARY_HASH, RARE_HOST, seedScans } from './search-seed';

const RUNS = 15;
const OPERATOR_TOKEN = 'token-of-the-benchmark';
const READERS = { visitor: {}, analyst: { authorization: `Bearer ${OPERATOR_TOKEN}` } };

const QUERIES = [
  '',
  `domain:${RARE_HOST}`,
  'domain:common.example',
  `hash:${LIBRARY_HASH.slice(0, 8)}*`,
  'asn:AS64580',
  'date:>now-7d',
  'date:<now-7d score:>=75',
  `host:${RARE_HOST} verdict:malicious`,
  'brand:paypal country:US',
  'brand:paypal verdict:clean',
  'score:<10 finding:new-domain',
  'ip:10.0.0.0/13',
  'ip:10.90.0.0/20 brand:dhl',
  'NOT verdict:clean',
  'title:account -finding:new-domain',
  'host:*.pages.dev',
  'host:paypal*',
  'host:*-login* verdict:clean',
  `host:*${/\d+/.exec(RARE_HOST)?.[0]}*`,
  'host:coinbase-supp* country:SG',
  'domain:*garden* -host:*.com',
  'title:"sign in to your"',
  'url:"/verify" brand:apple',
  'host:coinbase-supp* url:"/garden"',
  'paypal',
];

export interface SearchFigure {
  query: string;
  /** What the analyst is told in the larger database. */
  total: string;
  /** For the smaller database and the larger one. */
  ms: Record<keyof typeof READERS, number[]>;
}

/** Times the first page of each query over HTTP, in one database of each size. */
export async function measureSearch(
  databases: { url: string; scans: number }[],
  lifetime: Lifetime,
): Promise<SearchFigure[]> {
  const sites: string[] = [];
  for (const { url, scans } of databases) {
    const db = connect(url);
    await migrate(db);
    await seedScans(db, scans);
    await db.destroy();
    const settings = { DATABASE_URL: url, OPERATOR_TOKEN, RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1' };
    const product = await startProduct(settings, 'web');
    lifetime.onStop(() => product.stop());
    sites.push(product.url);
  }

  const figures: SearchFigure[] = [];
  for (const query of QUERIES) {
    const timesFor = (headers: Record<string, string>): Promise<number[]> =>
      typicalMs(
        RUNS,
        sites.map((site) => () => firstPage(site, query, headers)),
      );
    const { total, isTotalCapped } = await firstPage(sites.at(-1) ?? '', query, READERS.analyst);
    figures.push({
      query,
      total: `${total}${isTotalCapped ? '+' : ''}`,
      ms: { visitor: await timesFor(READERS.visitor), analyst: await timesFor(READERS.analyst) },
    });
  }
  return figures;
}

async function firstPage(
  site: string,
  query: string,
  headers: Record<string, string>,
): Promise<SearchResults> {
  const response = await fetch(`${site}/api/search?q=${encodeURIComponent(query)}`, { headers });
  if (!response.ok) throw new Error(`${query}: ${await response.text()}`);
  return (await response.json()) as SearchResults;
}
