import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { scanSchema } from '@phishdown/contract';
import fc from 'fast-check';
import { spawnProduct } from '../../../lab/product';
import { page } from '../../../lab/site';
import { eventually } from '../../../testing/eventually';
import { descendantsOf, stillAlive } from '../../../testing/processes';
import { holds } from '../../../testing/property';
import { useStack } from '../../../testing/stack';
import { asJson } from './output';

const stack = useStack(() => ({ SCAN_CREDITS: '0' }));
const CONTROLS = /(?!\n)[\p{Cc}\p{Cf}]/u;

function launch(args, settings = {}) {
  const child = spawnProduct(['scan', ...args], { ...stack.settings, ...settings });
  child.stdin.end();
  const result = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([out, err, [code]]) => ({ out, err, code }),
  );
  return { child, result };
}
const run = (args, settings?) => launch(args, settings).result;

test('prints a readable report beside a running server, at no cost in credits', async () => {
  const { out, code } = await run([
    stack.lab.link('https://redelivery-notice.example/'),
    '--agent',
    'desktop',
    '--exit-code',
  ]);
  expect(code).toBe(2);
  expect(out).toMatch(
    /^MALICIOUS.*Kind of scam +Card or payment phishing\n.*Domain age +4 days.*Findings.*cloaking detected.*maintenance.*Sources/s,
  );
  const [, id] = /Report +http:\/\/127\.0\.0\.1:\d+\/scan\/(\d+)/.exec(out);
  expect((await stack.json(`/api/scan/${id}`)).verdict).toBe('malicious');
});

test("--json prints the API's scan, with the key of a private one", async () => {
  const url = stack.lab.link('https://bakery.example/');
  const { out, code } = await run([
    url.replace('.', '[.]'),
    '--json',
    '--private',
    '--agent',
    'mobile',
    '--referrer',
    'twitter',
  ]);
  const printed = JSON.parse(out);
  expect(code).toBe(0);
  expect(printed).toMatchObject({
    url,
    verdict: 'clean',
    visibility: 'private',
    referrer: 'twitter',
    capture: { device: 'mobile' },
  });
  expect(await stack.finished(printed)).toEqual(printed);
});

test('with no server it starts its own database, waits for a vendor, and leaves nothing running', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-scan-'));
  const settings = {
    ...stack.lab.vendorSettings,
    URLSCAN_API_KEY: '',
    DATABASE_URL: '',
    DATA_DIR: folder,
  };
  const { child, result } = launch(
    [stack.lab.link('https://paypal-account-verify.example/'), '--json'],
    settings,
  );
  await eventually(() => stack.requestsTo('paypal-account-verify.example').length > 0);
  const started = descendantsOf(child.pid).map(({ pid }) => pid);
  const { out, code } = await result;
  expect(code).toBe(0);
  expect(scanSchema.parse(JSON.parse(out))).toMatchObject({
    verdict: 'malicious',
    virusTotalData: { positives: 14 },
  });
  expect(started).not.toEqual([]);
  await eventually(() => stillAlive(started).length === 0, 5000);
  expect(existsSync(path.join(folder, 'postgres/postmaster.pid'))).toBe(false);
  rmSync(folder, { recursive: true });
});

test('Ctrl-C ends the scan as failed, and stops the browser', async () => {
  const url = stack.lab.link('http://hostile.example/silent');
  const { child, result } = launch([url]);
  await eventually(() => stack.requestsTo('hostile.example').length > 0);
  const started = descendantsOf(child.pid).map(({ pid }) => pid);
  expect(started).not.toEqual([]);
  child.kill('SIGINT');
  expect(await result).toMatchObject({ code: 130, out: '' });
  expect(await stack.db('scans').where({ url }).first()).toMatchObject({
    status: 'failed',
    cause: { code: 'interrupted' },
  });
  await eventually(() => stillAlive(started).length === 0, 5000);
});

test("a page's text cannot command the terminal", async () => {
  const script = String.raw`document.title = 'a\x1b]0;owned\x07\x9b2J\u202eb'`;
  stack.serve('escapes.example', { '/': page('', `<p>Hello</p><script>${script}</script>`) });
  const { out } = await run([stack.lab.link('http://escapes.example/')]);
  expect(out).toContain('owned');
  expect(out).not.toMatch(CONTROLS);
  holds(
    fc.property(fc.string({ unit: 'binary' }), (summary) => {
      expect(asJson({ summary })).not.toMatch(CONTROLS);
      expect(JSON.parse(asJson({ summary }))).toEqual({ summary });
    }),
  );
});

test.each([
  [[], 'Nothing came on standard input'],
  [['javascript:alert(1)'], 'Only http and https'],
  [['a.example', '--agent', 'tv'], 'random, desktop, mobile'],
  [['http://localhost/'], 'The scan failed. localhost leads to a loopback address'],
])('%j exits with 1, and says why', async (args, message) => {
  expect(await run(args)).toEqual({ code: 1, out: '', err: expect.stringContaining(message) });
});
