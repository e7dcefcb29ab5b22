import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { spawnProduct } from '../../../lab/product';
import { eventually } from '../../../testing/eventually';
import { makeKey } from '../../../testing/keys';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN } from '../../../testing/takedown';

const stack = useStack(() => ({ OPERATOR_TOKEN, SCAN_CREDITS: '0', SCAN_CONCURRENCY: '2' }));
const link = (host) => stack.lab.link(`https://${host}.example/`);
const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-lists-'));
afterAll(() => rmSync(folder, { recursive: true }));

function launch(args, input = '', settings = stack.settings) {
  const child = spawnProduct(['scan', ...args], settings);
  child.stdin.end(input);
  const result = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([out, err, [code]]) => ({
      scans: out
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
      err,
      code,
    }),
  );
  return { child, result };
}
/** With no database of its own. */
const onServer = (args, key, input?) =>
  launch([...args, '--server', `${stack.product.url}/`], input, {
    OFFLINE: '1',
    DATABASE_URL: 'postgres://127.0.0.1:1/none',
    PHISHDOWN_KEY: key,
  });
const verdictsOf = ({ scans }) => scans.map(({ verdict }) => verdict).toSorted();

test('scans a list as Windows saves it, each link once, and names the bad line', async () => {
  const file = path.join(folder, 'my links');
  const lines = [
    '# Monday',
    link('bakery'),
    '',
    'not a link',
    link('paypal-account-verify').replace('http', 'hxxp'),
    link('bakery'),
  ];
  writeFileSync(file, `\uFEFF${lines.join('\r\n')}`, 'utf16le');
  const result = await launch([file, '--exit-code']).result;

  expect(verdictsOf(result)).toEqual(['clean', 'malicious']);
  expect(result).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^Line 4 is left out, "not a link"/),
  });
});

test("has a server scan a mail's links on a key's quota, privately", async () => {
  const { key, headers } = await makeKey(stack, 'scanner', { dailyScans: 10 });
  const mail = `From: a@mail.example\nSubject: Hello\nContent-Type: text/html\n\n<a href="${link('bakery')}">Bread</a><a href="${link('paypal-account-verify')}">Sign in</a>`;
  const result = await onServer([], key, mail).result;

  expect(verdictsOf(result)).toEqual(['clean', 'malicious']);
  expect(result.err).toMatch(/^Follow it at http\S+\/batches\/\d+\?key=\S+$/m);
  expect(result.scans.map(({ visibility }) => visibility)).toEqual(['private', 'private']);
  expect((await stack.json('/api/scanner', { headers })).credits.remaining).toBe(8);
});

test.each([
  ['private', 'Dear Ann,\n\nplease open LINK today.\nThanks'],
  ['private', 'Your parcel is waiting at LINK'],
  ['public', '# Monday\nLINK'],
])('a scan is %s if its link comes from the text %j', async (visibility, message) => {
  const input = message.replace('LINK', link('bakery'));
  expect((await onServer([], OPERATOR_TOKEN, input).result).scans).toMatchObject([{ visibility }]);
});

test('scans one link on a server, and says why a server refuses', async () => {
  expect(verdictsOf(await onServer([link('bakery'), '--json'], OPERATOR_TOKEN).result)).toEqual([
    'clean',
  ]);
  expect(await onServer([link('bakery')], 'pd_wrong').result).toMatchObject({
    code: 1,
    err: expect.stringContaining('neither an API key'),
  });
});

test('an interruption cancels what the server has not started', async () => {
  const urls = Array.from({ length: 200 }, (_none, at) => `http://unknown.example/${at}`);
  const { child, result } = onServer(urls, OPERATOR_TOKEN);
  await eventually(() =>
    stack.db('scans').where({ host: 'unknown.example', status: 'completed' }).first(),
  );
  child.kill('SIGINT');

  expect((await result).code).toBe(130);
  expect((await stack.db('batches').orderBy('id', 'desc').first()).is_cancelled).toBe(true);
});

test('a file that is missing is not scanned as a site', async () => {
  expect(await launch(['links.txt']).result).toMatchObject({
    code: 1,
    err: expect.stringContaining('links.txt'),
    scans: [],
  });
});
