import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { eventually } from '../../bff/testing/eventually';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN } from '../../bff/testing/takedown';
import { useVisitor } from './browser';
import { TEAM_FOLDERS, wordingOf } from './team-code';

const DOMAINS = [
  ...Array.from({ length: 349 }, (_, index) => `prize-${index}.example`),
  'bänk-login.test',
];

const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-feed-'));
const stack = useStack(() => {
  writeFileSync(path.join(folder, 'community.json'), JSON.stringify(DOMAINS));
  return { LIST_SOURCES: path.join(folder, 'community.json'), OPERATOR_TOKEN };
});
const visitor = useVisitor(stack);
beforeAll(() => eventually(async () => (await stack.json('/api/domains')).total > 0));
afterAll(() => rmSync(folder, { recursive: true }));

const { region } = visitor;
const list = () => visitor.page.getByRole('list', { name: 'Listed domains' });
const rows = () => list().getByRole('listitem');
const box = () => visitor.page.getByRole('searchbox');
const total = (count) => region('Domains').getByText(`Total: ${count}`, { exact: true }).waitFor();

/** The name is listed already, so the feed keeps its 350 domains. */
async function detectThreat() {
  const scan = await stack.scan(DOMAINS[0]);
  // The server may keep a slow read for a while.
  await eventually(async () => (await stack.json('/api/threat-feed'))[0]?.id === scan.id);
  return scan;
}

test('scrolling reaches the last of 350 domains, with few rows in the page', async () => {
  await visitor.open('/threat-feed');
  await total(350);
  await eventually(async () => {
    await list().evaluate(({ parentElement }) => parentElement.scrollBy(0, 3000));
    return list().locator('[aria-posinset="350"]').count();
  });
  expect(await rows().count()).toBeLessThan(40);
  await region('Sources').getByText('350 entries').waitFor();
});

test('the arrow keys carry the focus past the rows that were first rendered', async () => {
  await visitor.open('/threat-feed');
  await rows().first().getByRole('button').first().focus();
  for (let step = 0; step < 40; step++) await visitor.page.keyboard.press('ArrowDown');
  expect(await list().locator('li:focus-within').getAttribute('aria-posinset')).toBe('41');
});

test('the filter lives in the address, through Refresh, back and forward', async () => {
  await visitor.open('/threat-feed');
  const steps = await visitor.page.evaluate(() => history.length);
  await box().pressSequentially('prize-34');
  await total(10);
  expect(await visitor.page.evaluate(() => history.length)).toBe(steps);

  await Promise.all([
    visitor.page.waitForEvent('load'),
    visitor.page.getByRole('button', { name: 'Refresh' }).click(),
  ]);
  expect(await box().inputValue()).toBe('prize-34');

  await visitor.page.getByRole('link', { name: 'Threat Feed' }).first().click();
  await total(350);
  expect(await box().inputValue()).toBe('');
  await visitor.page.goBack();
  await total(10);
  expect(await box().inputValue()).toBe('prize-34');
  await visitor.page.goForward();
  await total(350);
  expect(await box().inputValue()).toBe('');
});

test('a Unicode name is found, shown in both spellings, and explained', async () => {
  await visitor.open('/threat-feed?q=bänk-login.test');
  expect(await rows().innerText()).toMatch(/xn--bnk-login-\w+\.test\s+\(reads as bänk-login\.test/);
  await rows().getByRole('button', { name: /^Why/ }).click();
  const claim = visitor.page.getByRole('dialog').getByRole('listitem');
  expect(await claim.innerText()).toContain('community');
});

test('a site opens only after asking, and gets no referrer', async () => {
  const context = visitor.page.context();
  await context.route('https://prize-348.example/', (route) => route.fulfill({ body: 'stand-in' }));
  await visitor.open('/threat-feed?q=prize-348');
  await rows().getByRole('button', { name: /^Open/ }).click();
  const [request] = await Promise.all([
    context.waitForEvent('request', (sent) => sent.url() === 'https://prize-348.example/'),
    visitor.page.getByRole('link', { name: 'Open Anyway' }).click(),
  ]);
  expect(request.headers()).not.toHaveProperty('referer');
});

test('on a phone, the figures of a large feed arrive without moving its list', async () => {
  const topTlds = ['com', 'online', 'xyz', 'website', 'app'].map((tld) => ({
    tld,
    count: 123_456,
  }));
  const json = { ...(await stack.json('/api/domains')), total: 1_000_000, topTlds };
  const held = [];
  await visitor.page.setViewportSize({ width: 360, height: 780 });
  // The list's request alone: the widget's preview asks the same route for fewer names.
  await visitor.page.route(/\/api\/domains\?.*limit=100/, (route) => held.push(route));
  await visitor.open('/threat-feed');
  await total('–');
  const bottomOfFigures = () =>
    visitor.page
      .getByRole('group', { name: /^Top-level/ })
      .evaluate((row) => row.offsetTop + row.offsetHeight);
  const before = await bottomOfFigures();

  await (await eventually(() => held[0])).fulfill({ json });
  await total('1,000,000');
  expect(await bottomOfFigures()).toBe(before);
  expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test.each([360, 1440])('at %i px, live figures arrive without moving the page', async (width) => {
  const scan = await detectThreat();
  const held = [];
  await visitor.page.setViewportSize({ width, height: 900 });
  await visitor.page.route(/\/api\/(stats|threat-feed)/, (route) => held.push(route));
  await visitor.open('/');
  const live = region('Live Threat Intelligence');
  const { height } = await live.boundingBox();

  await eventually(() => held.length >= 2);
  await Promise.all(held.map((route) => route.continue()));
  await live.getByText(/The most was 1,/).waitFor();
  const link = region('Latest Detections').getByRole('link');
  expect(await link.getAttribute('href')).toBe(`/scan/${scan.id}`);
  expect((await live.boundingBox()).height).toBeCloseTo(height, 1);
});

test.each([360, 1440])('at %i px, the credits arrive without moving the page', async (width) => {
  const held = [];
  await visitor.page.setViewportSize({ width, height: 900 });
  await visitor.page.route(/\/api\/scanner/, (route) => held.push(route));
  await visitor.open('/');
  const credits = visitor.page.getByRole('group', { name: 'Scan Credits' });
  const { height } = await credits.boundingBox();

  await (await eventually(() => held[0])).continue();
  await credits.getByText('/ 10,000').waitFor();
  expect((await credits.boundingBox()).height).toBeCloseTo(height, 1);
});

test("the home page's first load is under 260 kB gzip, fonts included", async () => {
  await detectThreat();
  const bodies = [];
  visitor.page.on('response', (response) => bodies.push(response.body()));
  await visitor.open('/');
  await region('Security Arsenal').waitFor();
  await region('30-Day Trend').getByText('(UTC)').waitFor();
  await region('Latest Detections').getByRole('link').waitFor();
  await visitor.page.evaluate(() => document.fonts.ready);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(260_000);
});

test("the team's code reaches only those who open its pages", async () => {
  const { id } = await detectThreat();
  const { page } = visitor;
  let scripts = '';
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const body = await response.text();
    scripts += body;
    await route.fulfill({ response });
  });
  const wordings = Object.values(TEAM_FOLDERS).map(wordingOf);
  const analystTools = wordingOf('mfe-scanner/src/report/review');
  const loaded = (wording) => wording.filter((phrase) => scripts.includes(phrase));

  for (const [address, lastRegion] of [
    ['/', 'Security Arsenal'],
    [`/scan/${id}`, 'Threat Analysis'],
    ['/threat-feed', 'Domains'],
  ]) {
    await visitor.open(address);
    await region(lastRegion).waitFor();
    await page.waitForLoadState('networkidle');
  }
  expect(loaded([...wordings.flat(), ...analystTools, '/api/operator'])).toEqual([]);

  await visitor.signIn(OPERATOR_TOKEN);
  await page.getByRole('navigation', { name: 'Team' }).waitFor();
  for (const [at, address] of [...Object.keys(TEAM_FOLDERS), `/scan/${id}`].entries()) {
    await visitor.open(address);
    await eventually(() => loaded(wordings[at] ?? analystTools).length > 0);
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
