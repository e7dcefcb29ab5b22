import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { answer, page } from '../../lab/site';
import { BAKERY } from '../../lab/sites/honest';
import { findingIds } from '../../testing/api';
import { ruleText, runCommand, useFolders, writeFiles } from '../../testing/kit-rules';
import { withRecords } from '../../testing/records';
import { useStack } from '../../testing/stack';
import { findScan } from '../scans/record/store';
import { readTraffic } from '../scans/record/traffic';
import { replayScan } from '../scans/run/replay';

const EVERY_FIELD = {
  hostname: { 'hostname|endswith': '.example' },
  titles: { 'title|all': ['As served', 'As rendered'] },
  served: { 'html|contains': "<p id='served-only'>" },
  rendered: { 'dom|contains': 'id="made-by-script"' },
  scripts: { 'js|contains|all': ['inlineWing', 'externalWing'] },
  styles: { 'css|contains|all': ['.inline-beak', '.external-beak'] },
  cookies: { 'cookies|startswith|all': ['by_header=abc', 'by_script=open-sesame'] },
  headers: { headers: 'X-Powered-By: Heron' },
  requests: { 'requests|endswith': '/wing.js' },
  unrendered: { 'html|contains': 'id="made-by-script"' },
};
const folderOf = useFolders();
const own = folderOf();
const condition = Object.keys(EVERY_FIELD).join(' and ').replace('unrendered', 'not unrendered');
const published = folderOf({
  'heron.yml': ruleText(null, {
    detection: { ...EVERY_FIELD, condition },
    tags: ['kit', 'target.heron_bank'],
  }),
});
const stack = useStack(() => ({ IOK_RULES_URL: published, OWN_RULES_DIR: own }));
const kitFinding = (scan) => scan.threatIndicators.find(({ id }) => id === 'known-kit');
const convictionOf = async ({ id }) => (await findScan(stack.db, id)).results.conviction;
const LOGIN = `<h1>Your account has been suspended</h1><p>Verify your identity to go on.</p>
  <form><input name="email"><input type="password"><input name="cardnumber" autocomplete="cc-number"><button>Sign in</button></form>`;

describe('a kit that shows in every field', () => {
  let scan;
  beforeAll(async () => {
    const head = `<style>.inline-beak{}</style><link rel="stylesheet" href="/beak.css">`;
    const body = `<p id='served-only'></p>${LOGIN}<script>var inlineWing</script><script src="/wing.js"></script>`;
    stack.serve('reeds.example', {
      '/': answer(
        200,
        { 'content-type': 'text/html', 'x-powered-by': 'Heron', 'set-cookie': 'by_header=abc123' },
        page('As served', body, { head }),
      ),
      '/beak.css': answer(200, { 'content-type': 'text/css' }, '.external-beak{}'),
      '/wing.js': answer(
        200,
        { 'content-type': 'text/javascript' },
        `var externalWing; document.title = 'As rendered'; document.body.id = 'made-by-script';
         document.cookie = 'by_script=open-' + 'sesame';`,
      ),
    });
    scan = await stack.visit('http://reeds.example/', { visibility: 'private' });
  });

  test("is malicious, and names its target and the rule's authors", () => {
    expect(scan).toMatchObject({ verdict: 'malicious', brand: 'Heron Bank' });
    expect(kitFinding(scan).evidence).toContain('rule heron (Indicator of Kit by phish.report');
  });

  test("leaves no cookie's value in the record", async () => {
    const row = await stack.db('scans').where({ id: scan.id }).first();
    const traffic = await withRecords(stack.db, ({ artifacts }) =>
      readTraffic(artifacts, row.evidence.views[0].trafficSha256),
    );
    expect(traffic.cookies).toContainEqual({ name: 'by_script', domain: 'reeds.example' });
    expect(JSON.stringify([row, traffic])).not.toContain('open-sesame');
  });

  test('`rules test` shows what the stored scan matches, and where', async () => {
    const file = path.join(
      folderOf({ 'try.yml': ruleText({ 'js|re': 'external\\w+' }) }),
      'try.yml',
    );
    const run = (...args) => runCommand(['rules', 'test', ...args], stack.settings);
    const byFile = await run(file, String(scan.id));
    expect(byFile.output).toMatch(/mark: matched\n.*found "externalWing" at line 1 of js 2 of 2/);
    expect(byFile.output).toContain('worth 60 points');

    const byId = await run('heron', String(scan.id), '--exit-code');
    expect(byId.output).toMatch(/styles: matched[^]*cookies: did not match[^]*headers: matched/);
    expect(byId.output).not.toContain('abc123');
    expect([byFile.code, byId.code]).toEqual([0, 2]);

    expect((await run('egret', '1')).errors).toContain('neither a file nor the id');
    expect((await run('heron', '999999')).errors).toContain('There is no scan 999999');
    expect((await run('heron', 'abc')).errors).toContain("not a scan's ID");
  });
});

test('an own rule counts from the next scan, convicts, and still counts in a replay once it has gone', async () => {
  stack.serve('marsh.example', { '*': page('Members', `<div id="egret-19c4">${LOGIN}</div>`) });
  const visit = (query = '') =>
    stack.visit(`http://marsh.example/${query}`, { visibility: 'private' });
  const before = await visit();
  expect(findingIds(before)).not.toContain('known-kit');
  expect(await convictionOf(before)).toBeNull();

  writeFiles(own, {
    'egret.yml': ruleText({ 'html|contains': 'egret-19c4' }, { tags: undefined }),
  });
  const scan = await visit();
  expect(kitFinding(scan).evidence).toBe(`rule egret (this installation's own): html "egret-19c4"`);
  expect(await convictionOf(scan)).not.toBeNull();

  rmSync(path.join(own, 'egret.yml'));
  await withRecords(stack.db, (records) => replayScan(records, scan.id, (same) => same));
  expect((await stack.finished(scan)).threatIndicators).toEqual(scan.threatIndicators);
  expect(findingIds(await visit())).not.toContain('known-kit');
});

test('a costly rule is skipped and named, and the other rules and the verdict stand', async () => {
  // Random text gives this pattern more states than can be cached, so it would take minutes.
  const noise = [...randomBytes(1_000_000)].map((byte) => 'ab'[byte % 2]).join('');
  stack.serve('fen.example', { '/': `${BAKERY}<!--${noise} bittern-55-->` });
  writeFiles(own, {
    'costly.yml': ruleText({ 'html|re': `[ab]*a${'[ab]{999}'.repeat(4)}[xy]` }),
    'later.yml': ruleText({ 'html|re': 'bittern-\\d+' }),
  });
  const scan = await stack.visit('http://fen.example/', { visibility: 'private' });
  for (const file of ['costly.yml', 'later.yml']) rmSync(path.join(own, file));

  expect(scan.capture.notes).toEqual([expect.stringMatching(/were skipped: costly\b/)]);
  expect(scan.verdict).toBe('malicious');
  expect(kitFinding(scan).evidence).toContain('bittern-55');
});
