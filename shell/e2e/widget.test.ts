import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { eventually } from '../../bff/testing/eventually';
import { useStack } from '../../bff/testing/stack';
import { useVisitor } from './browser';

const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-widget-'));
const list = path.join(folder, 'list.txt');
const names = Array.from({ length: 60 }, (_, n) => `${n < 2 ? 'wallet' : 'prize'}-${n}.example`);
writeFileSync(list, names.join('\n'));

const stack = useStack(() => ({ LIST_SOURCES: list }));
const visitor = useVisitor(stack);

/** Someone else's site, on a second origin. */
const files = new Map();
const site = createServer((request, response) => {
  const { body, headers } = files.get(request.url) ?? {};
  response.writeHead(body ? 200 : 404, headers).end(body);
});

beforeAll(async () => {
  await once(site.listen(0, '127.0.0.1'), 'listening');
  await eventually(async () => (await stack.json('/api/domains')).total > 0);
});
afterAll(() => {
  site.closeAllConnections();
  site.close();
  rmSync(folder, { recursive: true });
});

async function openSite({ head = '', body = '', headers = {} }) {
  files.set('/', {
    body: `<!doctype html><html><head>${head}</head><body>${body}</body></html>`,
    headers: { 'content-type': 'text/html', ...headers },
  });
  await visitor.page.goto(`http://127.0.0.1:${site.address().port}/`);
}

/** Bundles a script of that site, with a React of its own, and gives its tag. */
async function siteScript(contents) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir: __dirname },
    bundle: true,
    write: false,
    minify: true,
    jsx: 'automatic',
  });
  files.set('/app.js', {
    body: outputFiles[0].text,
    headers: { 'content-type': 'text/javascript' },
  });
  return '<div id="app"></div><script src="/app.js"></script>';
}

const tag = (attributes = '') =>
  `<script src="${stack.product.url}/embed.js" ${attributes}></script>`;
const iframe = (index) => visitor.page.locator('iframe').nth(index);

/** What a widget shows, once its rows have loaded and its frame fits them. */
async function shown(index = 0) {
  const card = iframe(index).contentFrame().getByRole('region');
  await card.getByRole('listitem').first().waitFor();
  await eventually(async () => {
    const [outer, inner] = await Promise.all([iframe(index).boundingBox(), card.boundingBox()]);
    return Math.abs(outer.height - inner.height) < 1;
  });
  return card.evaluate((element) => ({
    rows: element.querySelectorAll('li').length,
    links: [...element.querySelectorAll('a')].map((link) => link.pathname),
    isLight: getComputedStyle(element).backgroundColor === 'rgb(255, 255, 255)',
  }));
}

test('two widgets on one page keep their own options and heights', async () => {
  await openSite({
    body: tag('data-theme=" DARK " data-count="999"') + tag('data-filter=" Wallet "'),
  });
  expect(await shown(0)).toEqual({ rows: 50, links: ['/threat-feed'], isLight: false });
  expect(await shown(1)).toEqual({ rows: 2, links: ['/threat-feed'], isLight: true });
});

test.each([
  ['body', 'async'],
  ['body', 'defer'],
  ['head', ''],
  ['head', 'async'],
  ['head', 'defer'],
])('works in the %s with "%s"', async (place, attribute) => {
  await openSite({ [place]: tag(attribute) });
  expect(await shown()).toMatchObject({ rows: 5 });
});

test('keeps its size and look under hostile CSS', async () => {
  await openSite({
    head: `<style>
      * { color: red !important; font-size: 60px !important; box-sizing: border-box !important }
      iframe { display: none !important; width: 9px !important; max-height: 9px !important;
        opacity: 0 !important; border: 30px solid !important; transform: scale(0.1) !important }
    </style>`,
    body: `<div style="width: 400px">${tag('data-count="3"')}</div>`,
  });
  expect(await shown()).toMatchObject({ rows: 3 });
  expect((await iframe(0).boundingBox()).width).toBe(400);
  expect(await iframe(0).evaluate((frame) => getComputedStyle(frame).opacity)).toBe('1');
});

test('works on a page whose CSP allows only our origin', async () => {
  const headers = { 'content-security-policy': `default-src ${stack.product.url}` };
  await openSite({ body: tag('data-count="8"'), headers });
  expect(await shown()).toMatchObject({ rows: 8 });
});

test('ignores a height that its own frame did not send', async () => {
  await openSite({ body: tag() });
  await shown();
  const before = await iframe(0).boundingBox();
  await visitor.page.evaluate(() => {
    postMessage({ type: 'phishdown:height', height: 9 }, '*');
    return new Promise((resolve) =>
      addEventListener('message', ({ data }) => data.height === 9 && resolve(true)),
    );
  });
  expect(await iframe(0).boundingBox()).toEqual(before);
});

test('works beside another React', async () => {
  const app = await siteScript(`
    import { createRoot } from 'react-dom/client';
    createRoot(document.getElementById('app')).render(<h1>Our blog</h1>);`);
  await openSite({ body: app + tag() });
  await visitor.heading('Our blog').waitFor();
  expect(await shown()).toMatchObject({ rows: 5 });
});

test('the loader is under 2 kB gzip, the frame under 120 kB, and no cookie is used', async () => {
  const responses = [];
  visitor.page.on('response', (response) => responses.push(response));
  await openSite({ body: tag() });
  await shown();
  const ours = responses.filter((response) => response.url().startsWith(`${stack.product.url}/`));
  const [loader, ...frame] = await Promise.all(
    ours.map(async (response) => gzipSync(await response.body()).length),
  );
  expect(loader).toBeLessThan(2000);
  expect(frame.reduce((sum, size) => sum + size)).toBeLessThan(120_000);
  expect(await visitor.page.context().cookies()).toEqual([]);
});

test('a foreign React host that shares only React loads it by Module Federation', async () => {
  const server = stack.product.url;
  const app = await siteScript(`
    import { createInstance } from '@module-federation/enhanced/runtime';
    import React from 'react';
    import { createRoot } from 'react-dom/client';
    const federation = createInstance({
      name: 'blog',
      remotes: [{ name: 'threatFeed', entry: '${server}/remotes/mfe-threat-feed/mf-manifest.json' }],
      shared: { react: { version: React.version, lib: () => React } },
    });
    const Widget = React.lazy(() => federation.loadRemote('threatFeed/Widget'));
    createRoot(document.getElementById('app')).render(<Widget server="${server}" count={3} />);`);
  const headers = { 'content-security-policy': `default-src 'self' ${server}` };
  await openSite({ body: app, headers });
  const rows = visitor.page.getByRole('listitem');
  await rows.first().waitFor();
  expect(await rows.count()).toBe(3);
  expect(await rows.first().evaluate((row) => getComputedStyle(row).display)).toBe('flex');
});
