import { spawnSync } from 'node:child_process';
import { paypalLogin } from '../../lab/sites/phishing';
import { eventually } from '../../testing/eventually';
import { descendantsOf } from '../../testing/processes';
import { useStack } from '../../testing/stack';
import { LIMITS } from './limits';

const stack = useStack();

/** Scans a hostile page, and checks that the next scan is unharmed. */
async function survive(path, { visit } = stack) {
  const scan = await visit(`http://hostile.example${path}`);
  expect(scan.status).toBe('completed');
  const next = await visit('https://bakery.example/');
  expect(next).toMatchObject({ verdict: 'clean', screenshotUrl: expect.any(String) });
  return scan;
}

test('a page 100,000 px tall gives a screenshot of one screen', async () => {
  const scan = await survive('/tall');
  const jpeg = Buffer.from(await (await stack.get(scan.screenshotUrl)).arrayBuffer());
  const frameHeader = jpeg.indexOf(Buffer.from('ffc0', 'hex'));
  expect([jpeg.readUInt16BE(frameHeader + 7), jpeg.readUInt16BE(frameHeader + 5)]).toEqual([
    1366, 768,
  ]);
});

test('a fetch repeated for ever ends, with its requests capped', async () => {
  const scan = await survive('/fetch-loop');
  expect(scan.domainInfo.pageTitle).toBe('Notice board');
  const [{ requests }] = scan.capture.contactedHosts;
  expect(requests).toBeGreaterThan(10);
  expect(requests).toBeLessThanOrEqual(LIMITS.requests);
});

test('pages that never render name the time-out, and hold no other scan up', async () => {
  const paths = ['/silent', '/frozen', '/freezes-later'];
  const waiting = await Promise.all(
    paths.map((path) => stack.submit(stack.lab.link(`http://hostile.example${path}`))),
  );
  expect((await stack.visit('https://bakery.example/')).verdict).toBe('clean');
  for (const submitted of waiting) {
    const scan = await stack.finished(submitted);
    expect(scan).toMatchObject({ verdict: 'inconclusive', cause: { code: 'timeout' } });
    expect(scan.summary).toContain('timed out');
  }
  expect((await stack.visit('https://bakery.example/')).verdict).toBe('clean');
});

test('a scam that freezes the browser is still judged', async () => {
  stack.serve('freezer.example', {
    '/': paypalLogin('/', '<script>setTimeout(() => { for (;;); }, 300)</script>'),
  });
  expect((await stack.visit('http://freezer.example/')).verdict).toBe('malicious');
});

test.each([
  ['/memory', /^(memory|crashed)$/],
  ['/log-flood', /^(memory|crashed|timeout)$/],
  ['/loop', /^redirect_loop$/],
])('%s is stopped, and the report says why', async (path, code) => {
  expect(await survive(path)).toMatchObject({
    verdict: 'inconclusive',
    cause: { code: expect.stringMatching(code) },
  });
});

// On a busy machine, the usual time limit can come before the limit on size.
describe('with time to spare', () => {
  const patient = useStack(undefined, { captureMs: 45_000 });

  test('an endless download is cut off', async () => {
    const scan = await survive('/endless', patient);
    expect(scan).toMatchObject({
      cause: { code: 'download' },
      capture: { download: { sha256: null } },
    });
  });
});

test('a huge DOM is stored only up to the limit', async () => {
  const scan = await survive('/huge-dom');
  expect(scan.capture.notes.join()).toContain('too large');
  expect(await (await stack.get(scan.capture.domUrl)).text()).toHaveLength(LIMITS.htmlChars);
});

test.each([
  ['/dialogs', ['opened a dialog', 'another window']],
  ['/reloads', ['keeps reloading']],
  ['/slow-image', []],
])('%s is seen all the same', async (path, notes) => {
  const scan = await survive(path);
  expect(scan).toMatchObject({ cause: null, screenshotUrl: expect.any(String) });
  expect(scan.capture.notes).toEqual(notes.map((note) => expect.stringContaining(note)));
});

test('text that Postgres cannot store is replaced', async () => {
  expect((await survive('/odd-text')).domainInfo.pageTitle).toBe(
    'a\uFFFDb\uFFFD <img src=x onerror=alert(1)>',
  );
});

test('a tab that was opened ahead of time and has died does not spoil the next scan', async () => {
  stack.serve('next.example', { '/': paypalLogin() });
  await stack.visit('http://next.example/');
  const tabs = await eventually(() => {
    const found = descendantsOf(stack.product.process.pid).filter(({ command }) =>
      command.includes('--type=renderer'),
    );
    return found.length >= 2 && found;
  });
  // Some may be the last scan's, and gone already.
  spawnSync('kill', ['-KILL', ...tabs.map(({ pid }) => String(pid))]);

  const { cloaking, cause } = await stack.visit('http://next.example/');
  expect(cause).toBeNull();
  expect(cloaking.views.map(({ screenshotUrl }) => screenshotUrl)).toEqual([
    expect.any(String),
    expect.any(String),
  ]);
});

test('a browser killed during a scan is replaced, and the scan completes', async () => {
  let isStalling = true;
  stack.serve('patient.example', { '/': () => (isStalling ? undefined : paypalLogin()) });
  const submitted = await stack.submit(stack.lab.link('http://patient.example/'));
  await eventually(() => stack.requestsTo('patient.example').length > 0);
  isStalling = false;
  const browsers = descendantsOf(stack.product.process.pid).filter(({ command }) =>
    command.includes('--remote-debugging-pipe'),
  );
  expect(browsers).not.toEqual([]);
  for (const { pid } of browsers.filter(({ command }) => !command.includes('--type=')))
    process.kill(pid, 'SIGKILL');
  expect(await stack.finished(submitted)).toMatchObject({
    verdict: 'malicious',
    cause: null,
    capture: { method: 'browser' },
  });
});
