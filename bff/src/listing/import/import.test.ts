import { eventually } from '../../../testing/eventually';
import { LIST_PATH, listingOf, withList } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';

const names = (count, from = 0) =>
  Array.from({ length: count }, (_none, at) => `n${from + at}.example`);

describe('the default lists', () => {
  const stack = useStack((lab) => {
    lab.lists.files.set(
      '/ranking.csv',
      'GlobalRank,TldRank,Domain,TLD\n1,1,invoice-viewer.test,test\n',
    );
    return { ...lab.lists.settings, POPULARITY_URL: `${lab.lists.url}/ranking.csv` };
  });
  const listing = listingOf(stack);
  beforeAll(listing.imported);

  test('are imported at start, with their counts', async () => {
    expect(await listing.imported()).toMatchObject([
      { name: 'PhishDestroy', isPublished: true, entries: 8, skipped: 1, heldBack: 2, error: null },
      { name: 'polkadot-js', isPublished: true, entries: 4 },
      { name: 'MetaMask eth-phishing-detect', isPublished: false, entries: 2 },
    ]);
  });

  test('serve matching alone where their licence says so', async () => {
    expect(await listing.isListed('www.seed-check.example')).toBe(true);
    expect(await listing.isListed('a.honest.seed-check.example')).toBe(false);
    expect(await listing.feed()).not.toContain('seed-check.example');
    expect((await listing.page('q=wallet-sync')).items).toMatchObject([
      { source: 'polkadot-js', reportCount: 1 },
    ]);
  });

  test("hold back a brand's domain and a popular one, with the reason", async () => {
    expect(await listing.isListed('paypal.com')).toBe(false);
    expect(await stack.db('held_entries').select('target', 'reason').orderBy('target')).toEqual([
      { target: 'invoice-viewer.test', reason: 'It is among the most visited sites.' },
      { target: 'paypal.com', reason: 'It belongs to PayPal.' },
    ]);
  });

  test('are asked for conditionally', async () => {
    const { output } = await listing.command(['import']);
    expect(output.match(/unchanged/g)).toHaveLength(3);
    expect(stack.lab.lists.calls.at(-1).headers['if-none-match']).toMatch(/^"/);
  });

  test('keep an entry until its last source drops it', async () => {
    const { files } = stack.lab.lists;
    const entry = async () => (await listing.page('q=airdrop-claim')).items;
    expect(await entry()).toMatchObject([{ source: 'PhishDestroy', reportCount: 2 }]);
    files.set('/destroylist/list.json', files.get('/destroylist/list.json').slice(1));
    await listing.command(['import']);
    expect(await entry()).toMatchObject([{ source: 'polkadot-js', reportCount: 1 }]);
    files.get('/polkadot/all.json').deny.shift();
    await listing.command(['import']);
    expect(await entry()).toEqual([]);
  });

  test('stay while offline, and go once another list has replaced them', async () => {
    const off = { DESTROYLIST_URL: '', POLKADOT_LIST_URL: '', METAMASK_LIST_URL: '' };
    await listing.command(['import'], off);
    await listing.command(['import'], { LIST_SOURCES: '/no/such/list.txt' });
    expect(await listing.isListed('listed-scam.example')).toBe(true);
    await listing.command(['import'], withList(stack.lab, 'only.example'));
    expect(await listing.page()).toMatchObject({
      total: 1,
      topTlds: [{ tld: 'example', count: 1 }],
    });
    expect((await stack.json('/api/lists')).lists).toMatchObject([
      { name: 'list.json on 127.0.0.1' },
    ]);
  });
});

describe('a list that goes wrong', () => {
  const stack = useStack((lab) => withList(lab, names(2000)));
  const listing = listingOf(stack);
  beforeAll(listing.imported);

  test.each([
    ['is cut short', JSON.stringify(names(2000)).slice(0, 9000), 'not valid JSON'],
    ['is a web page', '<html>Sign in</html>', 'a web page'],
    ['is empty', '', 'no address'],
    ['is nearly empty', names(900), 'shrank from 2,000 entries to 900'],
    ['is gone', undefined, 'HTTP 404'],
  ])('keeps its last good copy when it %s', async (_how, content, cause) => {
    const [before] = await listing.imported();
    expect(await listing.publish(content)).toMatchObject({
      code: 1,
      output: expect.stringContaining(cause),
    });
    const [after] = await listing.imported();
    expect(after).toEqual({ ...before, error: expect.stringContaining(cause) });
    expect((await listing.page()).total).toBe(2000);
  });

  test('may shrink when the operator says so', async () => {
    const { output } = await listing.publish([...names(9), 'junk'], '--force');
    expect(output).toContain('9 entries, 0 added, 1,991 removed, 1 skipped as junk, 0 held back.');
    expect(await listing.imported()).toMatchObject([{ error: null }]);
  });

  test('is never seen half imported', async () => {
    await listing.publish(names(20_000, 100_000));
    const seen = new Set();
    let isDone = false;
    const importing = listing.publish(names(30_000, 200_000)).then(() => (isDone = true));
    for (let isLast = false; !isLast;) {
      isLast = isDone;
      const { total, items } = await listing.page('limit=1');
      seen.add(`${total} ${items[0].domain}`);
    }
    await importing;
    expect([...seen]).toEqual(['20000 n119999.example', '30000 n229999.example']);
  });
});

describe('a list whose server is silent', () => {
  const stack = useStack((lab) => {
    lab.lists.fault = 'silent';
    return withList(lab, []);
  });

  test('holds up neither the start nor a scan, which says that it is missing', async () => {
    await eventually(() => stack.lab.lists.calls.length);
    const { sources } = await stack.visit('https://bakery.example/');
    expect(sources).toContainEqual(expect.objectContaining({ id: 'lists', outcome: 'failed' }));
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
