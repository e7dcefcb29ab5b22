import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { eventually } from '../../bff/testing/eventually';
import { listingOf } from '../../bff/testing/lists';
import { useStack } from '../../bff/testing/stack';
import { useVisitor } from './browser';
import { buildCopy, builtFiles, startHost } from './remote-host';

const FIRST = 'REPORT TRACKING';
const SECOND = 'SECOND TRACKING';
const FILES = { manifest: /manifest/, entry: /remoteEntry/, chunk: /expose_TrackingPage/ };

const stack = useStack();
const visitor = useVisitor(stack);
const { command } = listingOf(stack);

let folder, dist, host, filesBefore;
beforeAll(async () => {
  filesBefore = builtFiles();
  folder = mkdtempSync(path.join(tmpdir(), 'phishdown-release-'));
  dist = await buildCopy('mfe-reports', folder, {
    'src/tracking/TrackingPage.tsx': [FIRST, SECOND],
    'src/review/ReviewPage.tsx': ['Operator Review', 'Second Review'],
  });
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(async () => void (host = await startHost(dist)));
afterEach(async () => {
  if ((await address()) === host.manifest) await rollBack();
  host.close();
});

const address = async () => (await stack.json('/config.json')).remotes.reports;

async function change(...args) {
  const before = await address();
  expect(await command(['remote', ...args])).toMatchObject({ code: 0 });
  await eventually(async () => (await address()) !== before);
}
const release = () => change('release', 'reports', host.manifest);
const rollBack = () => change('rollback', 'reports');

/** A tab that counts its page loads. */
async function openTab(at, page = visitor.page) {
  const tab = {
    page,
    loads: 0,
    shows: (name) => page.getByRole('heading', { level: 1, name }).waitFor(),
    retry: () => page.getByRole('button', { name: 'Retry' }).click(),
    /** Changes the route as the Back button does, with no page load. */
    go: (to) =>
      page.evaluate((url) => {
        history.pushState(null, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      }, to),
  };
  page.on('domcontentloaded', () => tab.loads++);
  await page.goto(stack.product.url + at, { waitUntil: 'domcontentloaded' });
  return tab;
}

test('a release reaches new tabs, spares open ones, rolls back, and changes nothing else', async () => {
  const before = await openTab('/reports');
  await before.shows(FIRST);

  await release();
  const during = await openTab('/reports', await visitor.browser.newPage());
  await during.shows(SECOND);
  await before.go('/review');
  await before.shows('Operator Review');

  await rollBack();
  const after = await openTab('/reports', await visitor.browser.newPage());
  await after.shows(FIRST);
  await during.go('/review');
  await during.shows('Second Review');

  expect([before.loads, during.loads]).toEqual([1, 1]);
  expect(builtFiles()).toEqual(filesBefore);
  expect(stack.product.process).toMatchObject({ exitCode: null, signalCode: null });
  await Promise.all([during.page.close(), after.page.close()]);
});

test.each(Object.keys(FILES))(
  'a remote whose %s is down is named, and Retry mends it',
  async (file) => {
    await release();
    host.down = FILES[file];
    const tab = await openTab('/reports');
    await tab.shows('Reporting could not be loaded');
    expect(await tab.page.getByRole('navigation', { name: 'Site' }).isVisible()).toBe(true);
    host.down = null;
    await tab.retry();
    await tab.shows(SECOND);
    expect(tab.loads).toBe(1);
  },
);

test.each(Object.keys(FILES))('Retry gets past a remote whose %s never ends', async (file) => {
  await release();
  host.hanging = FILES[file];
  await visitor.page.clock.install();
  const tab = await openTab('/reports');
  await eventually(() => host.hung > 0);
  await tab.page.clock.fastForward(10_001);
  await tab.shows('Reporting is taking too long');
  // The requests that hang stay open.
  host.hanging = null;
  await tab.retry();
  await tab.shows(SECOND);
  expect(tab.loads).toBe(1);
});

test.each([
  ['needs a newer host', 'is not compatible', /hostVersion:1\b/g, 'hostVersion:99'],
  // This is how webpack writes the range `^19.x.y`.
  ['needs another React', 'is not compatible', /\[1,19,\d+,\d+\]/g, '[1,99,0,0]'],
  ['lacks a module', 'is not compatible', '"./TrackingPage"', '"./Gone"'],
  ['crashes', 'stopped working', `"${SECOND}"`, 'null.title'],
])(
  'a release that %s spares the rest, and Retry follows its rollback',
  async (_, state, from, to) => {
    host.rewrite = (content) => content.replaceAll(from, to);
    await release();
    const tab = await openTab('/');
    await tab.page.getByLabel('Target URL').waitFor();
    await tab.go('/reports');
    await tab.shows(`Reporting ${state}`);
    expect(await tab.page.getByRole('navigation', { name: 'Site' }).isVisible()).toBe(true);
    await rollBack();
    await tab.retry();
    await tab.shows(FIRST);
    await tab.go('/');
    await tab.page.getByLabel('Target URL').waitFor();
    expect(tab.loads).toBe(1);
  },
);

test('Retry reloads the page when the cure is on an origin that its CSP does not know', async () => {
  // Not the visitor's tab, where a CSP error fails the test.
  const page = await visitor.browser.newPage();
  await page.route('**/remotes/mfe-reports/**', (route) => route.abort());
  const tab = await openTab('/reports', page);
  await tab.shows('Reporting could not be loaded');
  await release();
  await tab.retry();
  await tab.shows(SECOND);
  expect(tab.loads).toBe(2);
  await page.close();
});
