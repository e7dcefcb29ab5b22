import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { useMigratedDatabase } from '../../../testing/migrated-database';
import { holds } from '../../../testing/property';
import { addEntry, listMissingUrls, replaceEntries, setCleared } from '../entries';
import { matchesFor } from '../match';
import { customList, ownSourceId, registerSource } from '../sources';
import { changesSince, forgetOldChanges, latestCursor } from './changes';
import { exportUrls } from './urls';

const database = useMigratedDatabase();
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-changes-'));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (work) => database.db.transaction(work);
const urls = async () => (await text(exportUrls(database.db))).split('\n').filter(Boolean);
const everything = async () =>
  [...(await database.db('phishing_domains').pluck('domain')), ...(await urls())].sort();

async function publish(targets, isPublished = true) {
  const source = { ...customList(`list-${isPublished}`), isPublished };
  await registerSource(database.db, source, false);
  const { id } = await database.db('list_sources').where({ key: source.key }).first();
  const file = path.join(folder, 'targets');
  writeFileSync(file, targets.join('\n'));
  await write((trx) => replaceEntries(trx, id, [file]));
}

async function consumer() {
  let cursor = await latestCursor(database.db);
  const copy = new Set(await everything());
  return async (limit) => {
    for (let hasMore = true; hasMore;) {
      const page = await changesSince(database.db, { cursor, limit });
      expect(page.items.length).toBeLessThanOrEqual(limit);
      for (const { action, entry } of page.items)
        copy[action === 'added' ? 'add' : 'delete'](entry);
      ({ nextCursor: cursor, hasMore } = page);
    }
    return [...copy].sort();
  };
}

test('pages of any size lead from an empty feed through a large import and its removal', async () => {
  const consumers = await Promise.all(
    [333, 1000, 2500, 10_000].map(async (limit) => [await consumer(), limit]),
  );
  const names = Array.from({ length: 2500 }, (_none, at) => `n${at}.example`);
  for (const list of [names, names.slice(1200), []]) {
    await publish(list);
    for (const [catchUp, limit] of consumers) expect(await catchUp(limit)).toEqual(list.toSorted());
  }
});

test('whatever lists and appeals do, a consumer has the feed, and the URL list agrees with look-ups', async () => {
  const paths = [
    'a.example/x',
    'www.a.example/y?id=1',
    'sub.a.example/x',
    'b.example/x',
    '192.0.2.1/x',
  ];
  const targets = [...paths, 'a.example', 'b.example'];
  const step = fc.oneof(
    fc.subarray(targets),
    fc.record({ target: fc.constantFrom(...targets), isCleared: fc.boolean() }),
  );
  const catchUp = await consumer();
  await holds(
    fc.asyncProperty(
      fc.array(step, { maxLength: 3 }),
      fc.integer({ min: 1, max: 4 }),
      async (steps, limit) => {
        for (const each of steps)
          if (Array.isArray(each)) await publish(each);
          else await write((trx) => setCleared(trx, each.target, each.isCleared));
        expect(await catchUp(limit)).toEqual(await everything());
        const listed = await urls();
        for (const target of paths) {
          const matches = await matchesFor(database.db, new URL(`http://${target}`));
          expect(listed.includes(target)).toBe(matches.some(({ entry }) => entry === target));
        }
      },
    ),
    20,
  );
});

test('unpublished lists, IPFS content and private values stay out, and older entries are found', async () => {
  await publish([]);
  const catchUp = await consumer();
  await publish(['unshared.example/x'], false);
  await publish(['c.example/in?email=pat@mail.example', 'ipfs:bafy/x', 'c.example/open']);
  expect(await catchUp(10)).toEqual(['c.example/open']);

  await database.db('feed_urls').delete();
  await write(listMissingUrls);
  expect(await urls()).toEqual(['c.example/open']);
});

test('a change that commits late is not passed over', async () => {
  const catchUp = await consumer();
  const own = await ownSourceId(database.db);
  const slow = await database.db.transaction();
  await addEntry(slow, own, 'slow.example');
  const quick = write((trx) => addEntry(trx, own, 'quick.example'));
  expect(await catchUp(10)).not.toContain('slow.example');
  await slow.commit();
  await quick;
  expect(await catchUp(10)).toEqual(expect.arrayContaining(['quick.example', 'slow.example']));
});

test('a cursor expires once changes after it are forgotten, and one from elsewhere never works', async () => {
  const old = await latestCursor(database.db);
  await publish(['d.example']);
  const current = await latestCursor(database.db);
  await database.db('feed_changes').update({ changed_at: new Date(0) });
  await forgetOldChanges(database.db);

  const since = (cursor) => changesSince(database.db, { cursor, limit: 10 });
  expect(await since(current)).toEqual({ items: [], nextCursor: current, hasMore: false });
  for (const cursor of [old, current.replace(/-.*/, '-00000000'), `9${current}`])
    await expect(since(cursor)).rejects.toMatchObject({ status: 410, code: 'cursor_expired' });
});
