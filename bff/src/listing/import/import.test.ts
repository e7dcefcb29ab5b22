import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { spawnProduct } from '../../../lab/product';
import { startLists } from '../../../lab/services/lists';
import { paypalLogin } from '../../../lab/sites/phishing';
import { eventually } from '../../../testing/eventually';
import { LIST_PATH, listingOf, withList } from '../../../testing/lists';
import { useMigratedDatabase } from '../../../testing/migrated-database';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN } from '../../../testing/takedown';
import { listPlan } from '../../app/list-plan';
import { readSettings } from '../../app/settings';
import { FeedPaginator } from '../feed/paginator';
import { matchesFor } from '../match';
import { listImports, listStatuses } from '../sources';
import { dropList, importAll } from './import-all';

const names = (count, from = 0) =>
  Array.from({ length: count }, (_none, at) => `n${from + at}.example`);
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

describe('an import', () => {
  const database = useMigratedDatabase();
  let server;
  beforeEach(async () => {
    server = await startLists();
    server.files.set(
      '/ranking.csv',
      'GlobalRank,TldRank,Domain,TLD\n1,1,invoice-viewer.test,test\n',
    );
    for (const row of await database.db('list_sources').whereNot({ key: 'own' }))
      await dropList(database.db, row);
  });
  afterEach(() => server.close());

  async function run(settings, { by = 'worker', isForced = false } = {}) {
    const plan = listPlan(readSettings({ OFFLINE: '1', ...settings }));
    const options = {
      db: database.db,
      newGuard: () => null,
      stopped: new AbortController().signal,
    };
    const results = [];
    for await (const result of importAll(options, plan, {
      by,
      forced: isForced ? plan.sources : [],
    }))
      results.push(result);
    return results;
  }
  const defaults = () => run({ ...server.settings, POPULARITY_URL: `${server.url}/ranking.csv` });
  const publish = async (content, how?) =>
    (await run(withList({ lists: server }, content), how))[0];
  const isListed = async (host) =>
    (await matchesFor(database.db, new URL(`https://${host}`))).length > 0;
  const feed = (q = '') => new FeedPaginator(database.db).page({ q, limit: 1, cursor: '' });

  test('of the default lists counts their entries, and holds back well-known sites with the reason', async () => {
    await defaults();

    expect(await listStatuses(database.db)).toMatchObject([
      { name: 'PhishDestroy', isPublished: true, entries: 8, skipped: 1, heldBack: 2, error: null },
      { name: 'polkadot-js', isPublished: true, entries: 4 },
      { name: 'MetaMask eth-phishing-detect', isPublished: false, entries: 2 },
    ]);
    expect(await isListed('paypal.com')).toBe(false);
    expect(await database.db('held_entries').select('target', 'reason').orderBy('target')).toEqual([
      { target: 'invoice-viewer.test', reason: 'It is among the most visited sites.' },
      { target: 'paypal.com', reason: 'It belongs to PayPal.' },
    ]);
  });

  test('keeps a list out of the feed where its licence says so', async () => {
    await defaults();

    expect([
      await isListed('www.seed-check.example'),
      await isListed('a.honest.seed-check.example'),
    ]).toEqual([true, false]);
    expect((await feed('seed-check')).items).toEqual([]);
    expect((await feed('wallet-sync')).items).toMatchObject([
      { source: 'polkadot-js', reportCount: 1 },
    ]);
  });

  test('asks conditionally, and keeps an entry until its last source drops it', async () => {
    const entry = async () => (await feed('airdrop-claim')).items;
    await defaults();
    expect(await entry()).toMatchObject([{ source: 'PhishDestroy', reportCount: 2 }]);

    server.files.set('/destroylist/list.json', server.files.get('/destroylist/list.json').slice(1));
    expect((await defaults()).map(({ outcome }) => outcome)).toEqual([
      'imported',
      'unchanged',
      'unchanged',
    ]);
    expect(server.calls.at(-1).headers['if-none-match']).toMatch(/^"/);
    expect(await entry()).toMatchObject([{ source: 'polkadot-js', reportCount: 1 }]);

    server.files.set('/polkadot/all.json', { deny: ['dot-staking-bonus.example'] });
    await defaults();
    expect(await entry()).toEqual([]);
  });

  test('by a worker drops a list only once another has replaced it', async () => {
    await defaults();
    await run({});
    await run({ LIST_SOURCES: '/no/such/list.txt' });
    expect(await isListed('listed-scam.example')).toBe(true);

    await publish('only.example');
    expect(await feed()).toMatchObject({ total: 1, topTlds: [{ tld: 'example', count: 1 }] });
    expect(await listStatuses(database.db)).toMatchObject([{ name: 'list.json on 127.0.0.1' }]);
  });

  test("by the operator drops no list, and a worker does not drop the operator's", async () => {
    await publish('scheduled.example');
    await run({ LIST_SOURCES: fileWith('one.txt', 'one.example') }, { by: 'operator' });
    await publish('scheduled.example');

    expect([await isListed('scheduled.example'), await isListed('one.example')]).toEqual([
      true,
      true,
    ]);
  });

  test.each([
    ['is cut short', JSON.stringify(names(2000)).slice(0, 9000), 'not valid JSON'],
    [
      'is cut inside its last name',
      `${names(1999).join('\n')}\nbank.example`,
      'may have been cut short',
    ],
    ['is a web page', '<html>Sign in</html>', 'a web page'],
    ['is empty', '', 'no address'],
    ['is nearly empty', names(900), 'shrank from 2,000 entries to 900'],
    ['is gone', undefined, 'HTTP 404'],
  ])('keeps the last good copy of a list that %s', async (_how, content, cause) => {
    await publish([...names(1999), 'bank.example.test']);
    const [before] = await listStatuses(database.db);

    expect(await publish(content)).toMatchObject({
      outcome: 'failed',
      error: expect.stringContaining(cause),
    });
    expect(await listStatuses(database.db)).toEqual([
      { ...before, error: expect.stringContaining(cause) },
    ]);
    expect([(await feed()).total, await isListed('bank.example')]).toEqual([2000, false]);
  });

  test.each([
    ['\r\na.example\nbank.example', 'failed'],
    ['Content-Length: 99\r\n\r\na.example\nbank.example', 'failed'],
    ['Transfer-Encoding: chunked\r\n\r\n16\r\na.example\nbank.example\r\n', 'failed'],
    ['\r\na.example\nbank.example\n', 'imported'],
    ['Content-Length: 22\r\n\r\na.example\nbank.example', 'imported'],
  ])('of a reply that goes on %j and closes has %s', async (rest, outcome) => {
    const raw = createServer((socket) =>
      socket.once('data', () => socket.end(`HTTP/1.1 200 OK\r\nConnection: close\r\n${rest}`)),
    );
    await once(raw.listen(0, '127.0.0.1'), 'listening');
    const [result] = await run({ LIST_SOURCES: `http://127.0.0.1:${raw.address().port}/list.txt` });
    raw.close();

    expect([result.outcome, await isListed('bank.example')]).toEqual([
      outcome,
      outcome === 'imported',
    ]);
  });

  test('refuses a list that dwindles in steps, until the operator accepts it', async () => {
    await publish(names(4000));
    expect((await publish(names(2040))).outcome).toBe('imported');
    expect((await publish(names(1041))).error).toContain('shrank from 4,000 entries to 1,041');
    expect(await publish(names(1041), { by: 'operator', isForced: true })).toMatchObject({
      outcome: 'imported',
      removed: 999,
    });
    expect((await publish(names(1000))).outcome).toBe('imported');
  });

  test("shows a refused list's lines to the operator, and not to the public", async () => {
    await publish('a.example\nprivate note\nanother one');

    expect(JSON.stringify(await listStatuses(database.db))).toMatch(
      /^(?!.*private note).*read as plain text/,
    );
    expect((await listImports(database.db))[0].lastImport).toMatchObject({
      refusal: expect.stringContaining('2 of its 3'),
      reading: {
        skipped: [{ examples: [{ position: 2, text: 'private note' }, { position: 3 }] }],
      },
    });
  });

  test('is never seen half done', async () => {
    await publish(names(20_000, 100_000));
    const seen = new Set();
    let isDone = false;
    const importing = publish(names(30_000, 200_000)).then(() => (isDone = true));
    for (let isLast = false; !isLast;) {
      isLast = isDone;
      const { total, items } = await feed();
      seen.add(`${total} ${items[0].domain}`);
    }
    await importing;

    expect([...seen]).toEqual(['20000 n119999.example', '30000 n229999.example']);
  });

  describe('from the command line', () => {
    async function command(args, settings = {}) {
      const child = spawnProduct(['import', ...args], { DATABASE_URL: database.url, ...settings });
      const [out, err, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { out, err, code };
    }

    test('shows what a file would give, and makes no database for that', async () => {
      const file = fileWith(
        'rules.txt',
        '! Title: x\n||bad.example^$document\n@@||shop.example^\n||ads.example^$script\n||paypal.com^\n\x1b[2J junk\n',
      );
      const { out, code } = await command(['--dry-run', file], {
        DATABASE_URL: '',
        DATA_DIR: path.join(folder, 'data'),
      });

      expect(code).toBe(0);
      expect(out).toMatch(
        /^Format +Adblock rules\nEntries +1\n.*\n {2}bad\.example\n.*paypal\.com: It belongs.*line 6: \\u001b.*exception.*line 3: @@/s,
      );
      expect(readdirSync(folder)).not.toContain('data');
    });

    test('refuses a file that is mostly not understood, and names the format and the lines', async () => {
      const file = fileWith('letter.txt', 'Dear all,\nsee\nbad.example\n');
      for (const result of [
        await command(['--dry-run', file]),
        await command([], { LIST_SOURCES: file }),
      ])
        expect(result).toMatchObject({
          code: 1,
          out: expect.stringMatching(/^(?=.*plain text).*line 1: Dear all,/s),
        });
      expect(await isListed('bad.example')).toBe(false);
    });

    test('forces only the list that is named, and removes one on request', async () => {
      const publishBoth = (count) => ({
        LIST_SOURCES: ['a.txt', 'b.txt']
          .map((name, at) => fileWith(name, [...names(count, 5000 * at), 'junk'].join('\n')))
          .join(),
      });
      await run(publishBoth(2000));

      expect((await command(['--force', 'c.txt'], publishBoth(9))).err).toContain(
        'The lists are "a.txt", "b.txt".',
      );
      expect(await command(['--force', 'a.txt'], publishBoth(9))).toMatchObject({
        code: 1,
        out: expect.stringMatching(
          /^a.txt: 9 entries, 0 added, 1,991 removed, 1 skipped as junk, 0 held back\..*\nb.txt: not imported.*--force "b.txt"\n/,
        ),
      });
      const refused = (await listImports(database.db)).find(({ name }) => name === 'b.txt');
      expect(refused.error).toMatch(/^It shrank(?!.*--force)/);
      expect(refused.lastImport.command).toBe('phishdown import --force "b.txt"');
      expect((await command(['--remove', 'b.txt'])).out).toBe(
        'b.txt: removed, with its 2,000 entries.\n',
      );
      expect((await feed()).total).toBe(9);
    });

    test('ends quietly, with its work done, when its reader has gone', async () => {
      const LIST_SOURCES = ['x', 'y']
        .map((name) => fileWith(`${name}.txt`, `${name}.example`))
        .join();
      const child = spawnProduct(['import'], { DATABASE_URL: database.url, LIST_SOURCES });
      child.stdout.destroy();

      expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual([
        '',
        [0, null],
      ]);
      expect(await isListed('y.example')).toBe(true);
    });
  });
});

describe('lists whose server is silent', () => {
  const stack = useStack((lab) => {
    lab.lists.fault = 'silent';
    return {
      OPERATOR_TOKEN,
      LIST_SOURCES: ['a', 'b'].map((part) => `${lab.lists.url}/${part}/list.txt`).join(),
    };
  });
  beforeAll(() => eventually(() => stack.lab.lists.calls.length));

  test('hold up neither a scan, which says that they are missing, nor the listing of a conviction', async () => {
    stack.serve('waiting.example', { '/': paypalLogin() });
    const { sources } = await stack.visit('http://waiting.example/');

    expect(sources).toContainEqual(expect.objectContaining({ id: 'lists', outcome: 'failed' }));
    await eventually(() => listingOf(stack).isListed('waiting.example'));
    expect(stack.lab.lists.calls).toHaveLength(1);
  });

  test('each have a series of their own in the metrics, though they share a name', async () => {
    const metrics = await stack.get('/metrics', {
      headers: { authorization: `Bearer ${OPERATOR_TOKEN}` },
    });

    expect((await metrics.text()).match(/(?<=^phishdown_list_age_seconds)\{.*\}/gm)).toEqual([
      '{list="list.txt on 127.0.0.1"}',
      '{list="list.txt on 127.0.0.1 (2)"}',
    ]);
  });
});

describe('the schedule', () => {
  const stack = useStack((lab) => ({ ...withList(lab, ['a.example']), LIST_REFRESH_SECONDS: '1' }));
  const listing = listingOf(stack);

  test('picks up a change', async () => {
    await listing.imported();
    stack.lab.lists.files.set(LIST_PATH, ['b.example']);
    await eventually(() => listing.isListed('b.example'));
    expect(await listing.feed()).toEqual(['b.example']);
  });
});
