import { createHash } from 'node:crypto';
import { redirect } from '../../../lab/site';
import { CAMPAIGN_BOT, CAMPAIGN_URLS } from '../../../lab/sites/campaign';
import { BAKERY } from '../../../lab/sites/honest';
import { paypalLogin } from '../../../lab/sites/phishing';
import { eventually } from '../../../testing/eventually';
import { bearer } from '../../../testing/keys';
import { settled } from '../../../testing/lists';
import { checkedBundle, mispConsumer } from '../../../testing/sharing-formats';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../../testing/takedown';
import { addEntry, removeEntries } from '../../listing/entries';
import { urlObservable, urlPattern } from './stix/objects';

const stack = useStack(withTakedowns);
const { operator } = takedownsOf(stack);
const misp = mispConsumer(stack);

async function visit(url, options = {}) {
  const scan = await stack.visit(url, { userAgent: 'desktop', ...options });
  await settled(stack);
  return scan;
}
const bundleAt = async (path, headers = {}) => checkedBundle(await stack.json(path, { headers }));
const bundleOf = ({ id, accessKey }) => bundleAt(`/api/scan/${id}/stix?key=${accessKey ?? ''}`);
const all = (type, { objects }) => objects.filter((object) => object.type === type);
const patternsOf = (bundle) => all('indicator', bundle).map(({ pattern }) => pattern);
const textOf = async (path) => (await stack.get(path)).text();
/** The server may keep a slow comparison for a while, so this pulls until there are so many values on the hosts. */
const blocked = (hosts, count) =>
  eventually(async () => {
    const found = (await misp.pull()).filter(({ value }) => hosts.test(value));
    return found.length === count && found;
  });

async function appeal(url) {
  const { appealId } = await (await stack.post('/api/appeal', { url, reason: 'Mine.' })).json();
  expect((await operator.post(`/appeals/${appealId}/approve`)).status).toBe(200);
  await settled(stack);
}

test("a hacked site's page is shared as a URL alone, and leaves when it is cleared", async () => {
  expect(await stack.json('/api/misp/manifest.json')).toEqual({});
  const page = stack.lab.link("http://hacked.example/o'wp/pay/");
  stack.serve('hacked.example', { "/o'wp/pay/": paypalLogin(), '*': BAKERY });
  stack.serve('relay.example', { '*': redirect(page) });
  const cursor = (await stack.get('/api/blocklist.urls')).headers.get('feed-cursor');
  const scan = await visit('http://relay.example/');

  const day = expect.stringMatching(/^PhishDown convictions of \d{4}-/);
  expect(await blocked(/./, 1)).toEqual([{ type: 'url', value: page, info: day }]);
  const [uuid] = misp.events.keys();
  const hash = createHash('md5').update(page).digest('hex');
  expect(await textOf('/api/misp/hashes.csv')).toBe(`${hash},${uuid}\n`);
  expect(await textOf('/api/blocklist.urls')).toBe("hacked.example/o'wp/pay\n");
  const bundle = await bundleOf(scan);
  expect(patternsOf(bundle)).toEqual([`[url:value = '${page.replace("'", "\\'")}']`]);
  expect(all('url', bundle)).toHaveLength(2);
  const before = await textOf(`/api/misp/${uuid}.json`);
  expect(await textOf(`/api/misp/${uuid}.json`)).toBe(before);

  const verdict = { verdict: 'clean', scope: 'page', note: 'Mended' };
  const review = await (await operator.post(`/scans/${scan.id}/review`, verdict)).json();
  expect(await blocked(/./, 0)).toEqual([]);
  expect(patternsOf(await bundleOf(scan))).toEqual([]);
  await operator.post(`/reviews/${review.id}/undo`);
  expect(await blocked(/./, 1)).toMatchObject([{ value: page }]);

  await appeal('www.hacked.example');
  expect(await blocked(/./, 0)).toEqual([]);
  expect(misp.events.get(uuid).Attribute).toMatchObject([{ deleted: true, to_ids: false }]);
  expect(patternsOf(await bundleOf(scan))).toEqual([]);
  expect((await textOf('/api/misp/hashes.csv')) + (await textOf('/api/blocklist.urls'))).toBe('');
  const { items } = await stack.json(`/api/feed/changes?cursor=${cursor}`);
  expect(items.map(({ action }) => action)).toEqual(['added', 'removed', 'added', 'removed']);

  await stack.db('misp_attributes').update({ changed_at: new Date(0) });
  await eventually(async () => (await stack.get(`/api/misp/${uuid}.json`)).status === 404);
  // No 90 days have really passed, so today's event may come back with a timestamp that is no higher.
  misp.events.delete(uuid);
}, 120_000);

test("an honest page gets no indicator, until an analyst's verdict lists its host", async () => {
  stack.serve('shop.quiet.example', { '*': BAKERY });
  const scan = await visit('http://shop.quiet.example/');
  expect(patternsOf(await bundleOf(scan))).toEqual([]);

  await operator.post(`/scans/${scan.id}/review`, {
    verdict: 'malicious',
    scope: 'host',
    note: 'A',
  });
  expect(await blocked(/quiet/, 1)).toMatchObject([
    { type: 'hostname', value: 'shop.quiet.example' },
  ]);
  const [inFeed] = (await bundleAt('/api/blocklist.stix.json')).objects;
  expect(all('indicator', await bundleOf(scan))).toEqual([expect.anything(), inFeed]);
});

test('a private scan needs its key, is masked and marked, and reaches no feed', async () => {
  stack.serve('secret.example', { '*': paypalLogin() });
  const scan = await visit('http://secret.example/in?email=pat@mail.example');
  expect((await stack.get(`/api/scan/${scan.id}/stix`)).status).toBe(404);
  const bundle = await bundleOf(scan);
  expect(JSON.stringify(bundle)).not.toMatch(/pat(?:@|%40)/);
  expect(patternsOf(bundle)).toEqual([]);
  expect(bundle.objects.filter(({ object_marking_refs }) => !object_marking_refs)).toEqual([]);
  expect(await blocked(/secret/, 0)).toEqual([]);
});

test("a masked address gets no pattern that would match its host's other pages", async () => {
  stack.serve('pages.example', { '*': paypalLogin() });
  const inPath = await visit('http://pages.example/pat@mail.example');
  const inQuery = await visit('http://pages.example/view?token=Zx81kQp0Lm3Vt7Rw2Ya9');
  expect([inPath.verdict, inQuery.verdict]).toEqual(['malicious', 'malicious']);
  expect(patternsOf(await bundleOf(inPath))).toEqual([]);
  expect(patternsOf(await bundleOf(inQuery))).toEqual([]);

  await stack.db.transaction((trx) => addEntry(trx, 1, 'pages.example/view'));
  expect(patternsOf(await bundleOf(inQuery))).toEqual([expect.stringContaining('MATCHES')]);
  expect(patternsOf(await bundleOf(inPath))).toEqual([]);
  await stack.db.transaction((trx) => removeEntries(trx, 1, ['pages.example/view']));
}, 120_000);

test("a conviction moves to its campaign's event, which holds nothing private", async () => {
  const [first, second, hidden] = CAMPAIGN_URLS;
  const hosts = new RegExp([first, second, hidden].map((url) => new URL(url).hostname).join('|'));
  const scan = await visit(first);
  const alone = await eventually(async () => {
    const found = (await misp.pull()).filter(({ value }) => hosts.test(value));
    return found.length > 0 && found;
  });
  expect(alone[0].info).toMatch(/convictions of/);
  await visit(second);
  const request = { url: stack.lab.link(hidden), userAgent: 'desktop', visibility: 'private' };
  await stack.finished(
    await (await stack.post('/api/scan', request, bearer(OPERATOR_TOKEN))).json(),
  );
  await settled(stack);

  const { campaignId } = await stack.json(`/api/scan/${scan.id}`);
  await eventually(async () =>
    (await misp.pull()).every(
      ({ value, info }) =>
        !hosts.test(value) || info.startsWith(`PhishDown campaign ${campaignId}: `),
    ),
  );
  expect(await misp.pull()).toContainEqual({
    ...alone[0],
    info: expect.stringContaining('campaign'),
  });
  const path = `/api/campaigns/${campaignId}/stix`;
  const [open, teams] = [await bundleAt(path), await bundleAt(path, bearer(OPERATOR_TOKEN))];
  expect([all('url', open).length, all('url', teams).length]).toEqual([2, 3]);
  expect(all('relationship', open)).toHaveLength(all('indicator', open).length);
  expect(all('indicator', open).length).toBeGreaterThanOrEqual(2);
  expect(JSON.stringify([open, ...misp.events.values()])).not.toContain(new URL(hidden).hostname);
  expect(JSON.stringify([teams, ...misp.events.values()])).not.toContain(CAMPAIGN_BOT.secret);
}, 120_000);

test('an address stays one string in a pattern, and is a valid URI as an observable', () => {
  expect(urlPattern("http://a.example/?x=\\'] OR [a")).toBe(
    String.raw`[url:value = 'http://a.example/?x=\\\'] OR [a']`,
  );
  expect(urlPattern('http://a.example/?to=***')).toBe(
    String.raw`[url:value MATCHES '^http://a\\.example/\\?to=[^/&#]+$']`,
  );
  expect(urlObservable('http://[2001:db8::1]/a|b?c[]=5%#d#e', false).value).toBe(
    'http://[2001:db8::1]/a%7Cb?c%5B%5D=5%25#d%23e',
  );
});
