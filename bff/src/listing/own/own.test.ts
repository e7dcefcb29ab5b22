import { byDevice, page, redirect } from '../../../lab/site';
import { BAKERY } from '../../../lab/sites/honest';
import { paypalLogin } from '../../../lab/sites/phishing';
import { findingIds } from '../../../testing/api';
import { eventually } from '../../../testing/eventually';
import { listingOf, runJob, settled } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';
import { countStats } from '../../stats/count';
import { scopeFor } from './scope';

const stack = useStack();
const listing = listingOf(stack);

async function visit(url, options?) {
  const scan = await stack.visit(url, options);
  await settled(stack);
  return scan;
}
const entriesOn = async (url) => (await listing.check(url)).matches.map(({ entry }) => entry);
const detectionsOn = (host) => stack.db('detections').where({ host }).pluck('url');
const convictionOf = async ({ id }) =>
  (await stack.db('scans').where({ id }).first()).results.conviction;
/** The server may keep a slow read of the feed for a while. */
const shownInFeed = ({ id }) =>
  eventually(async () => (await stack.json('/api/threat-feed')).find((shown) => shown.id === id));

test('a convicted root page lists its host, with the evidence', async () => {
  stack.serve('plain.example', { '*': paypalLogin() });
  const etag = (await stack.get('/api/blocklist.txt')).headers.get('etag');
  await listing.page('q=plain');
  const scan = await visit('http://someone@plain.example/');
  expect((await listing.check('plain.example/any')).matches).toMatchObject([
    {
      entry: 'plain.example',
      source: 'PhishDown',
      scanId: scan.id,
      evidence: expect.stringContaining('poses as PayPal'),
    },
  ]);
  expect((await listing.page('q=plain')).items).toMatchObject([
    { domain: 'plain.example', scanId: scan.id },
  ]);
  expect((await stack.get('/api/blocklist.txt')).headers.get('etag')).not.toBe(etag);
  expect(await shownInFeed(scan)).toMatchObject({ url: 'http://plain.example/', brand: 'PayPal' });
});

test('a rescan of a listed page still opens with what the page does', async () => {
  stack.serve('again.example', { '*': paypalLogin() });
  await visit('http://again.example/');
  const scan = await visit('http://again.example/');
  expect(scan).toMatchObject({
    summary: expect.stringContaining('poses as PayPal'),
    domainInfo: { isInPhishingList: true },
  });
});

test('a page on a hacked site lists its path, and not the host', async () => {
  stack.serve('hacked.example', { '/wp/pay/': paypalLogin(), '*': BAKERY });
  await visit('http://hacked.example/wp/pay/');
  expect(await entriesOn('hacked.example/wp/pay/next')).toEqual(['hacked.example/wp/pay']);
  expect(await entriesOn('hacked.example')).toEqual([]);
  expect(await listing.feed()).not.toContain('hacked.example');
});

test('a fragment does not make a page the root', () => {
  expect(scopeFor({ url: 'https://app.example/#/users/scam', isNewAndDeceptive: false })).toEqual({
    targets: ['app.example/#/users/scam'],
    root: 'https://app.example/',
  });
});

test('a host is listed when its root is convicted too, or its name is new and deceptive', async () => {
  stack.serve('rotten.example', { '*': paypalLogin() });
  stack.serve('paypal-help.example', { '/in': paypalLogin() }, { registration: { ageDays: 3 } });
  await Promise.all([visit('http://rotten.example/in'), visit('http://paypal-help.example/in')]);
  expect(await listing.feed()).toEqual(
    expect.arrayContaining(['rotten.example', 'paypal-help.example']),
  );
});

test("a short link lists the page's host, and no hop before it", async () => {
  await visit('http://short.example/parcel');
  const feed = await listing.feed();
  expect(feed).toContain('parcel-fee.example');
  expect(feed.join()).not.toMatch(/short|tracker|gateway/);
  expect(await entriesOn('short.example/parcel')).toEqual([]);
});

test('a page that ends at the real bank lists the page alone', async () => {
  stack.serve('real-bank.example', { '*': BAKERY });
  stack.serve('forwarder.example', {
    '/': ({ link }) =>
      paypalLogin(
        '/',
        `<meta http-equiv="refresh" content="9;url=${link('http://real-bank.example/')}">`,
      ),
  });
  const { finalUrl } = await visit('http://forwarder.example/');
  expect(finalUrl).toContain('real-bank.example');
  expect(await entriesOn('forwarder.example')).toEqual(['forwarder.example']);
  expect(await entriesOn('real-bank.example')).toEqual([]);
});

const LOGIN = '<form><input name="user"><input type="password"></form>';
test.each([
  ['path', 'http://shop.example/paypal.com/secure/login/verify-account.php?cmd=_login-run'],
  ['user name', 'http://paypal.com@store.example/'],
  ['subdomain', 'http://paypal.com.verify-login.market.example/'],
  ['search', 'http://mall.example/search?q=Log+in+to+your+PayPal+account'],
])("alarming words in an honest site's %s convict nothing", async (_where, url) => {
  const routes = {
    '/search': page('Log in to your PayPal account', `<h1>PayPal</h1>${LOGIN}`),
    '*': page('Members', `<h1>Members</h1>${LOGIN}`),
  };
  const { hostname } = new URL(url);
  stack.serve(hostname, routes);
  expect(findingIds(await visit(url))).toContain('password-form');
  expect(await entriesOn(url)).toEqual([]);
  expect(await detectionsOn(hostname)).toEqual([]);

  stack.serve(hostname, { '*': paypalLogin() });
  await visit(`http://${hostname}/`);
  expect(await entriesOn(url)).toEqual([hostname]);
  expect(await detectionsOn(hostname)).toHaveLength(1);
});

test("a vendor's portal is not convicted by a file name typed after it", async () => {
  const home = 'https://www.valleycu.example';
  const portal = page(
    'Valley Credit Union',
    `<h1>Valley Credit Union</h1><link rel="canonical" href="${home}/"><a href="${home}/a">Rates</a><a href="${home}/b">Help</a><form><input name="user"><input type="password"></form>`,
  );
  stack.serve('valleycu.finwell.example', { '*': portal });
  const typed = await stack.visit('https://valleycu.finwell.example/login/x.php');

  expect(typed.maliciousScore).toBeGreaterThanOrEqual(75);
  expect(await convictionOf(typed)).toBeNull();
  expect((await stack.visit('https://valleycu.finwell.example/login')).verdict).toBe('clean');
  stack.serve('florist.example', { '*': portal });
  expect(
    await convictionOf(await stack.visit('https://florist.example/vcu/login.php')),
  ).toMatchObject({ brand: 'Valley Credit Union' });
});

test('a link that sorts its visitors adds nothing to the conviction of the page it leads to', async () => {
  stack.serve('aimed-at.example', { '*': paypalLogin('/') });
  stack.serve('sorter.example', { '*': byDevice(redirect('http://aimed-at.example/'), BAKERY) });
  const direct = await visit('http://aimed-at.example/', { visibility: 'private' });
  const sorted = await visit('http://sorter.example/', { visibility: 'private' });
  expect(sorted.cloaking.detected).toBe(true);
  expect(sorted.maliciousScore).toBeGreaterThan(direct.maliciousScore);
  expect((await convictionOf(sorted)).score).toBe((await convictionOf(direct)).score);
});

test('a private scan enters no feed and no statistic', async () => {
  const before = await countStats(stack.db);
  stack.serve('secret.example', { '*': paypalLogin() });
  expect((await visit('http://secret.example/', { visibility: 'private' })).verdict).toBe(
    'malicious',
  );
  expect(await entriesOn('secret.example')).toEqual([]);
  expect(await detectionsOn('secret.example')).toEqual([]);
  expect(await countStats(stack.db)).toEqual(before);

  await visit('http://secret.example/');
  expect(await entriesOn('secret.example')).toEqual(['secret.example']);
  expect(await countStats(stack.db)).not.toEqual(before);
});

test("a later hop's secret is never listed", async () => {
  const routes = {
    '/in': paypalLogin(),
    '/go': redirect('http://mailed.example/in?u=pat@mail.example'),
  };
  const published = async (scan) =>
    JSON.stringify([await stack.db('own_entries'), await shownInFeed(scan)]);
  stack.serve('mailed.example', routes);
  const scan = await visit('http://mailed.example/go');
  expect(await convictionOf(scan)).toMatchObject({ url: expect.stringContaining('/in?u=') });
  expect(await shownInFeed(scan)).toMatchObject({ url: 'http://mailed.example/in' });
  expect(await published(scan)).not.toMatch(/pat(@|%40)/);

  // Once the root page is convicted too, there is an entry that could hold the secret.
  stack.serve('mailed.example', { ...routes, '/': paypalLogin() });
  const again = await visit('http://mailed.example/go');
  expect(await entriesOn('mailed.example/in')).toEqual(['mailed.example']);
  expect(await published(again)).not.toMatch(/pat(@|%40)/);
});

test('an entry expires unless a recheck confirms it, and cannot confirm itself', async () => {
  for (const host of ['stays.example', 'mended.example']) stack.serve(host, { '*': paypalLogin() });
  await Promise.all([visit('http://stays.example/'), visit('http://mended.example/')]);
  stack.serve('mended.example', { '*': BAKERY });
  const age = (days) =>
    stack.db.raw(
      `update own_entries set recheck_at = recheck_at - :by::interval, expires_at = expires_at - :by::interval
       where target in ('stays.example', 'mended.example')`,
      { by: `${days} days` },
    );

  await age(9);
  await runJob(stack, 'review_own_entries');
  expect(await listing.isListed('mended.example')).toBe(true);
  await age(2);
  await runJob(stack, 'review_own_entries');
  expect([
    await listing.isListed('stays.example'),
    await listing.isListed('mended.example'),
  ]).toEqual([true, false]);
  expect((await listing.page('q=mended')).total).toBe(0);
});
