// Measures speed, each figure beside a baseline from the same run.
import { cpus } from 'node:os';
import { connect } from '@phishdown/db';
import { Lifetime } from '../src/app/lifetime';
import { measureFeed, type FeedFigures } from './feed';
import { throwawayPostgres } from './postgres';

const SIZES = [100_000, 1_000_000];

const LINES: [string, (figures: FeedFigures) => number][] = [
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

const round = (value: number): number => Number(value.toPrecision(3));

const lifetime = new Lifetime();
await lifetime.run(async () => {
  const { url, folder } = await throwawayPostgres(lifetime);
  const admin = connect(url);
  lifetime.onStop(() => admin.destroy());

  const runs: FeedFigures[] = [];
  for (const size of SIZES) {
    console.error(`Measuring the feed at ${size.toLocaleString('en-US')} domains…`);
    await admin.raw('create database ??', [`feed_${size}`]);
    const { href } = Object.assign(new URL(url), { pathname: `feed_${size}` });
    runs.push(await measureFeed(size, href, folder));
  }

  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  const lines = LINES.map(([name, pick]) => {
    const [small = NaN, large = NaN] = runs.map(pick);
    return [
      name,
      { '100,000': round(small), '1,000,000': round(large), times: round(large / small) },
    ];
  });
  console.table(Object.fromEntries(lines));
});
