import { createServer } from 'node:http';
import { zipSync } from 'fflate';
import { closeServer, listenOn } from '../../lab/web-server';
import { startProduct } from '../../lab/product';
import { eventually } from '../../testing/eventually';
import { ruleText, runCommand } from '../../testing/kit-rules';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { guardMaker } from '../app/egress';
import { kitPlan } from '../app/kit-rules';
import { readSettings } from '../app/settings';
import { refreshRules } from './download';
import { MOST } from './files';
import { openRuleSets } from './library';

const database = useMigratedDatabase();
let answer, url;
const server = createServer((request, response) => answer(response, request));
beforeAll(
  async () => (url = `http://127.0.0.1:${await listenOn(server, '127.0.0.1')}/iok.zip?key=SECRET`),
);
afterAll(() => closeServer(server));
beforeEach(() => database.db('kit_rule_downloads').delete());

/** Laid out as GitHub's archive of the repository is. */
function archive(count, more = {}) {
  const rules = Array.from({ length: count }, (_, at) => [
    `IOK-main/indicators/kit-${at}.yml`,
    ruleText({ 'html|contains': `heron-${at}` }),
  ]);
  const files = { ...Object.fromEntries(rules), 'IOK-main/logsource.yml': 'title: x', ...more };
  const entries = Object.entries(files).map(([name, text]) => [name, [Buffer.from(text), {}]]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
const serve = (bytes) => (answer = (response) => response.end(bytes));
const settingsOf = (more = { IOK_RULES_URL: url }) => readSettings({ OFFLINE: '1', ...more });
const refresh = (isForced?) =>
  refreshRules(
    { db: database.db, newGuard: guardMaker(settingsOf()), stopped: new AbortController().signal },
    url,
    isForced,
  );
const stored = async (settings = settingsOf()) =>
  (await openRuleSets(database.db, kitPlan(settings))())[0];

test('a reader that is already open gets each new copy, without its bad files', async () => {
  const read = openRuleSets(database.db, kitPlan(settingsOf()));
  expect(await read()).toMatchObject([{ rules: [], updatedAt: null }]);
  serve(archive(4, { 'IOK-main/indicators/bomb.yml': ' '.repeat(5_000_000) }));
  expect(await refresh()).toEqual({ outcome: 'updated' });
  expect(await read()).toMatchObject([
    { rules: { length: 4 }, skipped: [{ cause: 'It is larger than 64 kB.' }] },
  ]);
  serve(archive(5));
  await refresh();
  expect(await read()).toMatchObject([{ rules: { length: 5 }, skipped: [] }]);
});

test.each([
  ['HTTP 503', (response) => response.writeHead(503).end()],
  ['not a whole zip', (response) => response.end('<h1>Sign in to the Wi-Fi</h1>')],
  ['not a whole zip', (response) => response.end(archive(10).subarray(0, 900))],
  ['could not be downloaded whole', (response) => response.destroy()],
  ['larger than 30 MB', (response) => response.end(Buffer.alloc(MOST.zipBytes + 1))],
  ['no rule that can be used', (response) => response.end(archive(0))],
  ['shrank from 10 rules to 4', (response) => response.end(archive(4))],
])('"%s" keeps the last good copy, until a good download clears it', async (cause, failure) => {
  const good = archive(10);
  serve(good);
  await refresh();
  answer = failure;
  const error = expect.stringContaining(cause);
  expect(await refresh()).toEqual({ outcome: 'failed', error });
  expect(await stored()).toMatchObject({ rules: { length: 10 }, error });
  serve(good);
  expect(await refresh()).toEqual({ outcome: 'unchanged' });
  expect((await stored()).error).toBeNull();
});

test('a set cannot dwindle in steps, unless the operator accepts it', async () => {
  const outcomes = [];
  for (const [count, isForced] of [[10], [6], [4], [4, true], [3]]) {
    serve(archive(count));
    outcomes.push((await refresh(isForced)).outcome);
  }
  expect(outcomes).toEqual(['updated', 'updated', 'failed', 'updated', 'updated']);
});

test('an unchanged zip is not sent again', async () => {
  answer = (response, { headers }) =>
    headers['if-none-match'] === '"v1"'
      ? response.writeHead(304).end()
      : response.writeHead(200, { etag: '"v1"' }).end(archive(2));
  expect([await refresh(), await refresh()]).toEqual([
    { outcome: 'updated' },
    { outcome: 'unchanged' },
  ]);
});

test('offline, the default is not downloaded, and a copy from a former address is not used', async () => {
  serve(archive(2));
  await refresh();
  expect(kitPlan(settingsOf({})).zip.mayDownload).toBe(false);
  expect(kitPlan(readSettings({})).zip.mayDownload).toBe(true);
  expect((await stored(settingsOf({}))).rules).toEqual([]);
});

test('a worker downloads on a schedule, and the commands show the state without the key', async () => {
  const settings = { DATABASE_URL: database.url, IOK_RULES_URL: url };
  serve(archive(2));
  const worker = await startProduct({ ...settings, LIST_REFRESH_SECONDS: '1' }, 'worker');
  try {
    await eventually(async () => (await stored()).rules.length === 2);
    serve(archive(3, { 'IOK-main/indicators/bad.yml': 'x' }));
    await eventually(async () => (await stored()).rules.length === 3);
  } finally {
    await worker.stop();
  }

  answer = (response) => response.writeHead(404).end();
  expect((await runCommand(['rules', 'update'], settings)).code).toBe(1);
  const list = await runCommand(['rules', 'list'], settings);
  const doctor = await runCommand(['doctor'], { ...settings, CHROMIUM_PATH: '/no/such/browser' });
  const state =
    /3 loaded, 3 of which can score, and 1 skipped\. Last downloaded .* ago\. .*HTTP 404/;
  expect(list.output).toMatch(state);
  expect(list.output).toMatch(/^kit-0 +public +kit +Heron kit$/m);
  expect(list.output).toContain('Skipped IOK-main/indicators/bad.yml: It has no "detection"');
  expect(/^warn +Public rules .*/m.exec(doctor.output)[0]).toMatch(state);
  expect(list.output + doctor.output + worker.log()).not.toContain('SECRET');
}, 120_000);
