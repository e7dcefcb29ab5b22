import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createDatabase } from '../../../bff/testing/database';
import { holds } from '../../../bff/testing/property';
import { backUp, checkBackup, restore } from '.';
import { dump } from './dump';
import { withArchive } from './read-archive';
import { archiveOf } from './write-archive';

const AWKWARD = 'tab\there\nline \\. \\N "ü" 🐟\n\\.\n';
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-backup-'));
const [file, spoilt] = [path.join(folder, 'whole.dump'), path.join(folder, 'spoilt.dump')];
const databases = [];
let whole, small;

async function installation(value) {
  const database = await createDatabase(process.env.TEST_MIGRATED_DATABASE);
  databases.push(database);
  await database.db('instance_values').insert({ name: 'bot-name', value });
  return { ...database, values: () => database.db('instance_values').pluck('value') };
}

function contentOf(bytes) {
  writeFileSync(spoilt, bytes);
  return withArchive(spoilt, async (entries) => {
    const content = [];
    for (const entry of entries)
      content.push(entry.copy ? entry.copy + (await buffer(entry.rows())).toString() : entry.sql);
    return content;
  });
}

function archiveWith(tables) {
  const entries = tables.flatMap((name) => [
    { kind: 'TABLE', schema: 'public', name, sql: `create table ${name} (name text);`, copy: '' },
    { kind: 'TABLE DATA', schema: 'public', name, sql: '', copy: `COPY ${name} FROM stdin;` },
  ]);
  const rowsOf = ({ name }) => Readable.from([Buffer.from(`one of ${name}\n`)]);
  return buffer(archiveOf({ database: 'site', version: '18' }, [{ number: 3, entries }], rowsOf));
}

beforeAll(async () => {
  await dump((await installation(AWKWARD)).url, file);
  whole = readFileSync(file);
  small = await archiveWith(['knex_migrations', 'scans']);
});
afterAll(async () => {
  await Promise.all(databases.map((database) => database.drop()));
  rmSync(folder, { recursive: true });
});

test('a file that is cut anywhere is refused', () =>
  holds(
    fc.asyncProperty(fc.nat(small.length - 1), (length) =>
      expect(contentOf(small.subarray(0, length))).rejects.toThrow(/cut off|not a backup/),
    ),
  ));

test('a changed byte is refused, unless it changes nothing that is restored', async () => {
  const expected = await contentOf(small);
  await holds(
    fc.asyncProperty(
      fc.nat(small.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, bits) => {
        const bytes = Buffer.from(small);
        bytes[at] ^= bits;
        const isRefusal = (error) => error.message.startsWith('This ');
        const read = await contentOf(bytes).catch((error) => (isRefusal(error) ? expected : error));
        expect(read).toEqual(expected);
      },
    ),
  );
});

test('only a whole backup replaces an installation, and only when that is asked for', async () => {
  const { url, values } = await installation('before');
  await expect(restore(url, file)).rejects.toThrow('in use already');
  const inLastRows = whole.length - 8;
  for (const [bytes, message] of [
    [whole.subarray(0, whole.length - 1), 'cut off'],
    [whole.with(inLastRows, whole[inLastRows] ^ 1), 'damaged'],
    [Buffer.from('-- PostgreSQL database dump'), 'not a backup'],
    [Buffer.alloc(0), 'not a backup'],
    [gzipSync(whole), 'Unpack it'],
    [await archiveWith(['knex_migrations', 'orders']), 'not a backup'],
  ]) {
    writeFileSync(spoilt, bytes);
    await expect(checkBackup(spoilt)).rejects.toThrow(message);
    await expect(restore(url, spoilt, { replace: true })).rejects.toThrow(message);
  }
  await expect(restore(url, folder, { replace: true })).rejects.toThrow('not a backup');
  expect(await values()).toEqual(['before']);

  await checkBackup(file);
  await restore(url, file, { replace: true });
  expect(await values()).toEqual([AWKWARD]);
});

test('a backup from a newer version replaces nothing', async () => {
  const [newer, ours] = [await installation('newer'), await installation('ours')];
  await newer.db('knex_migrations').insert({ name: '999-later', batch: 2 });
  await dump(newer.url, spoilt);
  await expect(restore(ours.url, spoilt, { replace: true })).rejects.toThrow('A newer version');
  expect(await ours.values()).toEqual(['ours']);
});

test('a backup that fails leaves the earlier one as it was', async () => {
  const { db, url } = await installation('later');
  const beforeKeeping = () => Promise.reject(new Error('No bucket.'));
  await expect(backUp(db, url, file, { beforeKeeping })).rejects.toThrow('No bucket.');
  await expect(backUp(db, url, file, { signal: AbortSignal.abort() })).rejects.toThrow('abort');
  expect(readFileSync(file).equals(whole)).toBe(true);
  expect(readdirSync(folder)).not.toContain('whole.dump.partial');
});

test('what our own dump does not know is named, and never left out in silence', async () => {
  const { db, url } = await installation('added to');
  await db.raw("create type mood as enum ('calm')");
  await expect(dump(url, spoilt)).rejects.toThrow('type public.mood');
});
