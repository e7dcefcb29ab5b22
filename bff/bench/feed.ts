import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainsPage } from '@phishdown/contract';
import { connect, migrate, type Database } from '@phishdown/db';
import pidtree from 'pidtree';
import { startProduct, type Product } from '../lab/product';
import { queueImport } from '../src/listing/import/import-all';
import type { Lifetime } from '../src/platform/lifetime';
import { residentBytes } from '../src/platform/memory';
import { getJson, millisecondsOf, typicalMs } from './measure';
import { madeUpNames } from './names';

const FILTERS = ['e', 'q', '_', 'lo', 'zq', 'q.', 'wallet', 'no-such-name'];
const BATCH = 50_000;
const START_UP_MS = 3000;

interface ImportFigures {
  bulkLoadMs: number;
  importMs: number;
  peakMb: number;
  /** The slowest `/api/check` while the import ran. */
  longestWaitMs: number;
}

export interface FeedFigures extends ImportFigures {
  checkMs: number;
  firstPageMs: number;
  /** The first filter after an import, which loads the names. */
  firstFilterMs: number;
  slowestFilterMs: number;
  exportMs: number;
}

export interface LoadedFeed {
  product: Product;
  names: string[];
  figures: ImportFigures;
}

/** Imports `size` domains into the empty database at `databaseUrl`. The product runs until `lifetime` ends. */
export async function loadFeed(
  size: number,
  databaseUrl: string,
  folder: string,
  lifetime: Lifetime,
): Promise<LoadedFeed> {
  const names = madeUpNames(size);
  const file = path.join(folder, `list-${size}.json`);
  const db = connect(databaseUrl);
  lifetime.onStop(() => db.destroy());
  const bulkLoadMs = await bulkLoad(db, names);

  const product = await startProduct({
    DATABASE_URL: databaseUrl,
    LIST_SOURCES: file,
    // A request that names another client in X-Forwarded-For is not exempt.
    TRUST_PROXY: '1',
    RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1',
  });
  lifetime.onStop(() => product.stop());
  // The list appears once the start is over, so that launching a browser is not counted as importing.
  await sleep(START_UP_MS);
  writeFileSync(file, JSON.stringify(names));
  await queueImport(db);
  return { product, names, figures: { bulkLoadMs, ...(await watchImport(product, size)) } };
}

/** Times the same reads on each feed. */
export async function measureFeeds(feeds: LoadedFeed[]): Promise<FeedFigures[]> {
  const typical = (
    runs: number,
    route: (feed: LoadedFeed, run: number) => string,
  ): Promise<number[]> =>
    typicalMs(
      runs,
      feeds.map((feed) => (run) => getJson(`${feed.product.url}/api/${route(feed, run)}`)),
    );
  const checks = await typical(
    500,
    ({ names }, run) => `check?url=https://${names[(run * 97) % names.length]}/a/b`,
  );
  const firstPages = await typical(300, () => 'domains');

  const all: FeedFigures[] = [];
  for (const [at, { product, figures }] of feeds.entries()) {
    const filter = (q: string): Promise<unknown> => getJson(`${product.url}/api/domains?q=${q}`);
    const firstFilterMs = await millisecondsOf(() => filter('a'));
    const filters = await typicalMs(
      7,
      FILTERS.map((q) => () => filter(q)),
    );
    all.push({
      ...figures,
      checkMs: checks[at] ?? NaN,
      firstPageMs: firstPages[at] ?? NaN,
      firstFilterMs,
      slowestFilterMs: Math.max(...filters),
      exportMs: await millisecondsOf(async () =>
        (await fetch(`${product.url}/api/blocklist.txt`)).text(),
      ),
    });
  }
  return all;
}

/** The baseline: the same names, unchecked, into a copy of the feed's table with its indexes. */
async function bulkLoad(db: Database, names: string[]): Promise<number> {
  await migrate(db);
  await db.raw('create table baseline (like phishing_domains including all)');
  const ms = await millisecondsOf(() =>
    db.transaction(async (trx) => {
      for (let from = 0; from < names.length; from += BATCH) {
        const batch = names.slice(from, from + BATCH);
        await trx.raw('insert into baseline (domain) select unnest(?::text[])', [batch]);
      }
    }),
  );
  await db.raw('drop table baseline');
  await db.raw('checkpoint');
  return ms;
}

async function watchImport(
  { url, process }: Product,
  size: number,
): Promise<Omit<ImportFigures, 'bulkLoadMs'>> {
  let [peakMb, longestWaitMs] = [0, 0];
  const pid = process.pid ?? 0;
  // The browser and the analysis pool are running already, and any later child is the list's reader.
  const others = await pidtree(pid);
  let readers: number[] = [];
  const importMs = await millisecondsOf(async () => {
    while ((await getJson<DomainsPage>(`${url}/api/domains?limit=1`)).total < size) {
      const waitMs = await millisecondsOf(() => getJson(`${url}/api/check?url=a.example`));
      longestWaitMs = Math.max(longestWaitMs, waitMs);
      if (readers.length === 0)
        readers = (await pidtree(pid)).filter((child) => !others.includes(child));
      peakMb = Math.max(peakMb, (await residentBytes([pid, ...readers])) / 2 ** 20);
      await sleep(50);
    }
  });
  return { importMs, peakMb, longestWaitMs };
}
