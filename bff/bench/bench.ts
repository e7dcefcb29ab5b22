// Measures speed, each figure beside a baseline from the same run. Name `check`, `feed`, `formats`, `names`, `scans`, `search`, `workers` or `page` to run only that.
import { cpus } from 'node:os';
import { connect } from '@phishdown/db';
import { startLab } from '../lab/lab';
import { startProduct } from '../lab/product';
import { BROWSER_REMEDY, ensureBrowser } from '../src/capture/browser/install';
import { Lifetime } from '../src/platform/lifetime';
import { loadFeed, measureFeeds, type FeedFigures, type LoadedFeed } from './feed';
import { measureFirstLoad } from './first-load';
import { measureListFormats } from './list-formats';
import { beside, round } from './measure';
import { measureNameMatcher } from './name-matcher';
import { throwawayPostgres } from './postgres';
import { measureReads } from './reads';
import { reportScans } from './scanning/report';
import { measureSearch } from './search';
import { benchWorkers } from './workers/workers';

const FEED_LINES: [string, (figures: FeedFigures) => number][] = [
  ['Plain bulk load, ms', ({ bulkLoadMs }) => bulkLoadMs],
  ['Import, ms', ({ importMs }) => importMs],
  ['Import / bulk load (target: 3)', ({ importMs, bulkLoadMs }) => importMs / bulkLoadMs],
  ['Peak memory, MB (target: 600)', ({ peakMb }) => peakMb],
  ['Slowest check during the import, ms', ({ longestWaitMs }) => longestWaitMs],
  ['/api/check, ms (target: 1.5 times)', ({ checkMs }) => checkMs],
  ['First feed page, ms (target: 1.5 times)', ({ firstPageMs }) => firstPageMs],
  ['Slowest filter, ms (target: 100)', ({ slowestFilterMs }) => slowestFilterMs],
  ['First filter after an import, ms', ({ firstFilterMs }) => firstFilterMs],
  ['Text export, ms', ({ exportMs }) => exportMs],
];

const READ_TARGETS: Record<string, number> = {
  '/api/check': 0.7,
  '/api/stats': 0.5,
  '/api/threat-feed': 0.5,
};

const named = process.argv.slice(2);
const isWanted = (part: string): boolean => named.length === 0 || named.includes(part);

const lifetime = new Lifetime();
await lifetime.run(async () => {
  const { url, folder } = await throwawayPostgres(lifetime);
  const admin = connect(url);
  lifetime.onStop(() => admin.destroy());
  const newDatabase = async (name: string): Promise<string> => {
    await admin.raw('create database ??', [name]);
    return Object.assign(new URL(url), { pathname: name }).href;
  };
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  if (isWanted('scans') || isWanted('page')) await benchBrowsing(await newDatabase('scans'));
  if (isWanted('formats')) console.table(await measureListFormats(folder));
  if (isWanted('names')) {
    const { baseline, ours } = await measureNameMatcher();
    console.table({
      'Names a second, against 100 brands': beside(baseline, ours, '5,000 or more'),
    });
  }
  if (isWanted('search'))
    await benchSearch(await newDatabase('few_scans'), await newDatabase('many_scans'));
  // The part `feed` measures this too, on a larger feed.
  if (named.includes('check')) {
    const database = await newDatabase('checks');
    await benchReads(await loadFeed(100_000, database, folder, lifetime), database, ['/api/check']);
  }
  if (isWanted('feed'))
    await benchFeed(await newDatabase('small'), await newDatabase('large'), folder);
  if (isWanted('workers')) await benchWorkers(lifetime);
});

async function benchBrowsing(DATABASE_URL: string): Promise<void> {
  const chromium = ensureBrowser(process.env.CHROMIUM_PATH);
  if (!chromium) throw new Error(BROWSER_REMEDY);
  const lab = await startLab();
  const product = await startProduct({
    ...lab.settings,
    DATABASE_URL,
    SCAN_CREDITS: '10000',
    RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1',
  });
  try {
    if (isWanted('page')) {
      const { kilobytes, shift } = await measureFirstLoad(product.url, chromium);
      console.log(
        `First load of the home page: ${round(kilobytes)} kB gzip (target: 260), layout shift ${round(shift)}`,
      );
    }
    if (isWanted('scans')) await reportScans(lab, product.url, DATABASE_URL, chromium);
  } finally {
    await product.stop();
    await lab.close();
  }
}

async function benchSearch(smallDatabase: string, largeDatabase: string): Promise<void> {
  const databases = [
    { url: smallDatabase, scans: 100_000 },
    { url: largeDatabase, scans: 1_000_000 },
  ];
  const lines = (await measureSearch(databases, lifetime)).flatMap(({ query, total, ms }) =>
    Object.entries(ms).map(([reader, [small = NaN, large = NaN]]) => [
      `${query || '(no query)'}, as ${reader}`,
      { total, '100,000': round(small), '1,000,000': round(large), times: round(large / small) },
    ]),
  );
  console.log("A search's first page, ms (target: under 200, and 2 times or less):");
  console.table(Object.fromEntries(lines));
}

async function benchFeed(
  smallDatabase: string,
  largeDatabase: string,
  folder: string,
): Promise<void> {
  const smallFeed = await loadFeed(100_000, smallDatabase, folder, lifetime);
  const largeFeed = await loadFeed(1_000_000, largeDatabase, folder, lifetime);
  const [small, large] = (await measureFeeds([smallFeed, largeFeed])) as [FeedFigures, FeedFigures];
  const lines = FEED_LINES.map(([name, pick]) => [
    name,
    {
      '100,000': round(pick(small)),
      '1,000,000': round(pick(large)),
      times: round(pick(large) / pick(small)),
    },
  ]);
  console.table(Object.fromEntries(lines));
  await benchReads(largeFeed, largeDatabase, Object.keys(READ_TARGETS));
}

async function benchReads(feed: LoadedFeed, database: string, routes: string[]): Promise<void> {
  const lines = Object.entries(await measureReads(feed, database, routes)).map(
    ([route, { baseline, ours }]) => [
      `${route}, a second`,
      beside(baseline, ours, `${READ_TARGETS[route]} or more`),
    ],
  );
  console.table(Object.fromEntries(lines));
}
