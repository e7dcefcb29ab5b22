import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainsPage } from '@phishdown/contract';
import { connect, migrate, type Database } from '@phishdown/db';
import { startProduct, type Product } from '../lab/product';
import { queueImport } from '../src/listing/import/import-all';
import { residentBytes } from '../src/platform/memory';
import { getJson, millisecondsOf, typicalMs } from './measure';
import { madeUpNames } from './names';
import { measureReads } from './reads';

const FILTERS = ['e', 'q', '_', 'lo', 'zq', 'q.', 'wallet', 'no-such-name'];
const BATCH = 50_000;
const START_UP_MS = 3000;

export interface FeedFigures {
  bulkLoadMs: number;
  importMs: number;
  peakMb: number;
  /** The slowest `/api/check` while the import ran. */
  longestWaitMs: number;
  checkMs: number;
  firstPageMs: number;
  /** The first filter after an import, which loads the names. */
  firstFilterMs: number;
  slowestFilterMs: number;
  exportMs: number;
  /** By route, under load. */
  perSecond: Record<string, number>;
}

/** Imports `size` domains into the empty database at `databaseUrl`, and times the reads. */
export async function measureFeed(
  size: number,
  databaseUrl: string,
  folder: string,
  withLoad: boolean,
): Promise<FeedFigures> {
  const names = madeUpNames(size);
  const file = path.join(folder, `list-${size}.json`);
  const db = connect(databaseUrl);
  const bulkLoadMs = await bulkLoad(db, names);

  const product = await startProduct({
    DATABASE_URL: databaseUrl,
    LIST_SOURCES: file,
    RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1',
  });
  const get = <Body>(route: string): Promise<Body> => getJson(`${product.url}/api/${route}`);
  try {
    // The list appears once the start is over, so that launching a browser is not counted as importing.
    await sleep(START_UP_MS);
    writeFileSync(file, JSON.stringify(names));
    await queueImport(db);
    const imported = await watchImport(product, size);
    const checkMs = await typicalMs(500, (run) =>
      get(`check?url=https://${names[(run * 97) % size]}/a/b`),
    );
    const firstPageMs = await typicalMs(300, () => get('domains'));
    const firstFilterMs = await millisecondsOf(() => get('domains?q=a'));
    const filters: number[] = [];
    for (const q of FILTERS) filters.push(await typicalMs(7, () => get(`domains?q=${q}`)));
    const exportMs = await millisecondsOf(async () =>
      (await fetch(`${product.url}/api/blocklist.txt`)).text(),
    );
    const slowestFilterMs = Math.max(...filters);
    return {
      bulkLoadMs,
      ...imported,
      checkMs,
      firstPageMs,
      firstFilterMs,
      slowestFilterMs,
      exportMs,
      perSecond: withLoad ? await measureReads(product, databaseUrl, names) : {},
    };
  } finally {
    await Promise.all([product.stop(), db.destroy()]);
  }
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
): Promise<Pick<FeedFigures, 'importMs' | 'peakMb' | 'longestWaitMs'>> {
  let [peakMb, longestWaitMs] = [0, 0];
  const importMs = await millisecondsOf(async () => {
    while ((await getJson<DomainsPage>(`${url}/api/domains?limit=1`)).total < size) {
      const waitMs = await millisecondsOf(() => getJson(`${url}/api/check?url=a.example`));
      longestWaitMs = Math.max(longestWaitMs, waitMs);
      peakMb = Math.max(peakMb, (await residentBytes([process.pid ?? 0])) / 2 ** 20);
      await sleep(50);
    }
  });
  return { importMs, peakMb, longestWaitMs };
}
