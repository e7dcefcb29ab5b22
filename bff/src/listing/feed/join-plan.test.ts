import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { useMigratedDatabase } from '../../../testing/migrated-database';
import { addEntry, removeEntries, replaceEntries, setCleared } from '../entries';

const SIZE = 2000;
const SOURCE = 1;
const LARGE_TABLES = '^(list_entries|phishing_domains|feed_urls)';
const database = useMigratedDatabase();
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-plan-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** How many rows `work` reads, when the statistics give each large table this many. */
function rowsRead(claimedRows, work) {
  return database.db.transaction(async (trx) => {
    const total = async () =>
      (
        await trx.raw(`select sum(pg_stat_get_xact_tuples_returned(oid))::int as count from pg_class
          where relnamespace = 'public'::regnamespace`)
      ).rows[0].count;
    await trx.raw(
      'update pg_class set reltuples = ?, relpages = greatest(relpages, 1) where relname ~ ?',
      [claimedRows, LARGE_TABLES],
    );
    const before = await total();
    await work(trx);
    return (await total()) - before;
  });
}

test.each([0, 1, 1e7])(
  'work follows the size of a change, when the statistics say %d rows',
  async (claimed) => {
    const file = path.join(folder, 'targets');
    const hosts = Array.from({ length: SIZE }, (_none, at) => `n${at}-${claimed}.example`);
    writeFileSync(file, hosts.flatMap((host) => [host, `${host}/a`]).join('\n'));

    expect(await rowsRead(claimed, (trx) => replaceEntries(trx, SOURCE, [file]))).toBeLessThan(
      50 * SIZE,
    );
    expect(await database.db('phishing_domains').pluck('domain')).toHaveLength(SIZE);
    for (const change of [
      (trx) => addEntry(trx, SOURCE, 'one.example'),
      (trx) => addEntry(trx, SOURCE, 'one.example/a'),
      (trx) => removeEntries(trx, SOURCE, ['one.example', 'one.example/a']),
      (trx) => setCleared(trx, hosts[7], true),
    ])
      expect(await rowsRead(claimed, change)).toBeLessThan(100);
    expect(await database.db('feed_urls').pluck('target')).toHaveLength(SIZE - 1);
  },
);
