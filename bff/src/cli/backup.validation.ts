// Run by `npm run test:system`, since it needs pg_dump and pg_restore.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { dump } from '../../../db/src/backup/dump';
import { Client } from '../../compatibility/client';
import { loadRelease, recordingOf } from '../../compatibility/data/load';
import { readReplies } from '../../compatibility/data/replies';
import { populate } from '../../compatibility/data/world';
import { recordedReleases } from '../../compatibility/releases';
import { startLab } from '../../lab/lab';
import { startProduct } from '../../lab/product';
import { createDatabase } from '../../testing/database';
import { embeddedIn } from '../../testing/embedded';
import { listingOf } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { takedownsOf, withTakedowns } from '../../testing/takedown';

const stack = useStack(withTakedowns);
const { report, track, check } = takedownsOf(stack);
const { command, feed } = listingOf(stack);
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-backup-'));
afterAll(() => rmSync(folder, { recursive: true }));
// Each test may stop the product, or start it on other data.
beforeEach(async () => {
  if (stack.product.process.killed) stack.product = await startProduct(stack.settings);
});

test('a backup of a running site restores whole into a new folder, and nowhere in use', async () => {
  const filed = await report('https://wallet-restore.example/');
  const scanPath = `/api/scan/${filed.scanId}`;
  const state = async () => [
    await stack.json(scanPath),
    Buffer.from(await (await stack.get(`${scanPath}/screenshot`)).arrayBuffer()).toString('base64'),
    await track(filed.reportId),
    await feed(),
  ];
  const before = await state();
  expect(before).toMatchObject([
    { verdict: 'malicious' },
    expect.stringMatching(/^\/9j\//),
    { status: 'submitted' },
    ['wallet-restore.example'],
  ]);
  const file = path.join(folder, 'site.dump');
  expect((await command(['backup', file])).code).toBe(0);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect((await command(['restore', file])).code).toBe(1);
  expect((await check(filed)).status).toBe('processing');

  const elsewhere = { DATABASE_URL: '', DATA_DIR: path.join(folder, 'data') };
  expect((await command(['restore', file], elsewhere)).code).toBe(0);
  await stack.product.stop();
  stack.product = await startProduct({ ...stack.settings, ...elsewhere });
  expect(await state()).toEqual(before);
  expect((await stack.visit('https://bakery.example/')).verdict).toBe('clean');
  await stack.product.stop();
}, 180_000);

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });

test('our own dump holds all that pg_dump sees, and both we and pg_restore read it', async () => {
  const file = path.join(folder, 'own.dump');
  const flags = ['--no-comments', '--exclude-table-data=rate_limits'];
  const sqlOf = (url) => run('pg_dump', ...flags, url).replace(/^\\(?:un)?restrict .*/gm, '');
  await report('https://wallet-restore.example/');
  await stack.product.stop();
  await dump(stack.settings.DATABASE_URL, file);
  const [byUs, byPostgres] = [await createDatabase(), await createDatabase()];
  expect((await command(['restore', file], { DATABASE_URL: byUs.url })).code).toBe(0);
  run('pg_restore', '--single-transaction', '--no-owner', `--dbname=${byPostgres.url}`, file);

  const [source, ...copies] = [stack.settings.DATABASE_URL, byUs.url, byPostgres.url].map(sqlOf);
  await Promise.all([byUs.drop(), byPostgres.drop()]);
  expect(source).toContain('wallet-restore.example');
  for (const copy of copies) expect(copy).toBe(source);
});

test.each(recordedReleases())(
  'a backup by release %s restores into the embedded Postgres, and reads as it did',
  async (release) => {
    const [lab, database] = await Promise.all([startLab(), createDatabase()]);
    const settings = { ...populate(lab), ...embeddedIn(path.join(folder, release)) };
    const recorded = await loadRelease(release, database.url, lab);
    const file = path.join(folder, `${release}.dump`);
    // This is all that its `backup` command did.
    run(
      'pg_dump',
      '--format=custom',
      '--exclude-table-data=rate_limits',
      `--file=${file}`,
      database.url,
    );
    await database.drop();

    expect((await command(['restore', file], settings)).code).toBe(0);
    const web = await startProduct(settings, 'web');
    try {
      const visitor = new Client(web.url);
      const operator = new Client(web.url, recordingOf(release).operatorToken);
      expect(await readReplies({ visitor, operator }, recorded)).toMatchObject(recorded);
    } finally {
      await Promise.all([web.stop(), lab.close()]);
    }
  },
  120_000,
);
