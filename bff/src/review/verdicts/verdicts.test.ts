import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { page, redirect } from '../../../lab/site';
import { BAKERY } from '../../../lab/sites/honest';
import { paypalLogin } from '../../../lab/sites/phishing';
import { makeKey } from '../../../testing/keys';
import { listingOf, runJob, settled, withList } from '../../../testing/lists';
import { withRecords } from '../../../testing/records';
import { useStack } from '../../../testing/stack';
import { takedownsOf, withTakedowns } from '../../../testing/takedown';
import { loadPages, loadUrls } from '../../../training/dataset';
import { replayScan } from '../../scans/run/replay';

const LIST = ['imported.example', 'appealed.example'];
const stack = useStack((lab) => withTakedowns(lab, withList(lab, LIST)));
const { operator, report, track, caseOf } = takedownsOf(stack);
const { imported, publish, isListed, feed, command } = listingOf(stack);

let ann;
beforeAll(async () => {
  await imported();
  ann = await makeKey(stack, 'analyst', { name: 'Ann Lyst' });
});

const reviewPath = ({ id, accessKey }) => `/api/operator/scans/${id}/review?key=${accessKey ?? ''}`;
async function give(scan, verdict, scope = 'page', note = 'Seen by eye') {
  const response = await stack.post(reviewPath(scan), { verdict, scope, note }, ann.headers);
  expect(response.status).toBe(200);
  return response.json();
}
const undo = ({ id }) => stack.post(`/api/operator/reviews/${id}/undo`, {}, ann.headers);
const detected = async () => (await stack.json('/api/threat-feed')).map(({ domain }) => domain);
const queued = async (host) =>
  (await operator.get('/queue')).items.filter(({ target }) => target.startsWith(host));

async function scanOf(host, html, options = {}) {
  stack.serve(host, { '*': html });
  const scan = await stack.visit(`http://${host}/`, options);
  await settled(stack);
  return scan;
}

test('"malicious" lists and counts a page at once, keeps the note from the public, and can be undone', async () => {
  const scan = await scanOf('missed.example', BAKERY);
  const given = await give(scan, 'malicious');

  expect(await feed()).toContain('missed.example');
  expect(await isListed('missed.example')).toBe(true);
  expect(await stack.db('detections').where({ scan_id: scan.id })).toHaveLength(1);
  const later = await stack.visit('http://missed.example/');
  for (const shown of [await stack.finished(scan), later]) {
    expect(shown).toMatchObject({
      verdict: 'malicious',
      maliciousScore: scan.maliciousScore,
      review: { by: 'analyst', machineVerdict: 'clean' },
    });
    expect(JSON.stringify(shown)).not.toMatch(/Seen by eye|Ann Lyst/);
  }
  expect(await detected()).toContain('missed.example');
  expect((await stack.json(`/api/scan/${later.id}`, ann)).review).toMatchObject({
    note: 'Seen by eye',
    analyst: 'Ann Lyst',
  });
  expect((await operator.get('/actions')).items[0]).toMatchObject({
    action: 'mark as malicious',
    actor: 'Ann Lyst',
  });

  await settled(stack);
  await undo(given);
  expect(await stack.finished(scan)).toEqual(scan);
  expect(await stack.finished(later)).toMatchObject({ verdict: 'clean', review: null });
  expect(await feed()).not.toContain('missed.example');
  expect(await stack.db('detections').where({ host: 'missed.example' })).toEqual([]);
  expect((await undo(given)).status).toBe(409);
});

test('"clean" outlasts an import and a late answer, and undoing it lists the site again', async () => {
  const scan = await scanOf('imported.example', BAKERY);
  const given = await give(scan, 'clean', 'host');
  await publish([...LIST, 'another.example']);
  await withRecords(stack.db, (records) => replayScan(records, scan.id, (sources) => sources));

  expect(await feed()).not.toContain('imported.example');
  expect(await isListed('www.imported.example/any')).toBe(false);
  expect(await detected()).not.toContain('imported.example');
  expect(await stack.finished(scan)).toMatchObject({
    verdict: 'clean',
    maliciousScore: scan.maliciousScore,
  });

  await undo(given);
  expect(await feed()).toContain('imported.example');
  expect(await stack.finished(scan)).toEqual(scan);
});

test('a clean host does not excuse a scam that it redirects to', async () => {
  await give(await scanOf('honest.example', BAKERY), 'clean', 'host');
  stack.serve('paypal-elsewhere.example', { '*': paypalLogin() });
  stack.serve('honest.example', {
    '/out': redirect('http://paypal-elsewhere.example/'),
    '*': BAKERY,
  });
  expect((await stack.visit('http://honest.example/menu')).review).toMatchObject({ scope: 'host' });
  expect(await stack.visit('http://honest.example/out')).toMatchObject({
    verdict: 'malicious',
    review: null,
  });
});

test.each(['malicious', 'clean'])(
  '"%s" for a shared host covers one customer, and says so',
  async (verdict) => {
    stack.serve('sites.google.com', { '*': BAKERY });
    const given = await give(
      await stack.visit(`http://sites.google.com/view/${verdict}`),
      verdict,
      'host',
    );
    expect(given).toMatchObject({
      scope: 'page',
      limits: [expect.stringMatching(/only this page/)],
    });
    expect(await isListed(`sites.google.com/view/${verdict}`)).toBe(verdict === 'malicious');
    expect(await feed()).not.toContain('sites.google.com');
    expect((await stack.visit('http://sites.google.com/view/other')).review).toBeNull();
  },
);

test('a private scan needs its key, and its address stays private', async () => {
  const scan = await scanOf('private.example', BAKERY, { visibility: 'private' });
  const request = { verdict: 'malicious' };
  expect((await stack.post(reviewPath({ id: scan.id }), request, ann.headers)).status).toBe(404);
  expect((await stack.post(reviewPath(scan), request)).status).toBe(401);
  expect((await stack.post(reviewPath(scan), { verdict: 'odd' }, ann.headers)).status).toBe(400);

  await give(scan, 'malicious', 'host');
  await settled(stack);
  expect((await stack.finished(scan)).verdict).toBe('malicious');
  expect(await isListed('private.example')).toBe(false);
  expect(await detected()).not.toContain('private.example');
});

test('"clean" closes an open case, and undoing it reopens that', async () => {
  stack.serve('paypal-case.example', { '*': paypalLogin() });
  const filed = await report('http://paypal-case.example/');
  const scan = await scanOf('paypal-case.example', paypalLogin());
  const { status } = await track(filed.reportId);
  const given = await give(scan, 'clean');
  expect((await track(filed.reportId)).status).toBe('rejected');
  expect(await detected()).not.toContain('paypal-case.example');

  await undo(given);
  expect(status).not.toBe('rejected');
  expect((await track(filed.reportId)).status).toBe(status);
  expect(await isListed('paypal-case.example')).toBe(true);
});

test('"malicious" approves a waiting case, and undoing it makes that wait again', async () => {
  const scan = await scanOf('waiting.example', BAKERY);
  const filed = await report('http://waiting.example/');
  expect((await caseOf(filed)).needs).toBe('decision');
  const given = await give(scan, 'malicious');
  expect((await caseOf(filed)).needs).not.toBe('decision');
  await undo(given);
  expect((await caseOf(filed)).needs).toBe('decision');
});

test('"clean" lapses when the page asks for something new, and the page returns to the queue', async () => {
  await give(await scanOf('changed.example', BAKERY), 'clean');
  const login = page(
    'Members',
    '<p>Welcome back to the club.</p><form><input name="password" type="password"></form>',
  );
  expect((await scanOf('changed.example', login, { visibility: 'private' })).review).toBeNull();
  expect(await queued('changed.example')).toEqual([]);

  const scan = await scanOf('changed.example', login);
  expect(scan.review).toBeNull();
  expect(await queued('changed.example')).toMatchObject([
    { scan: { id: scan.id, returnedBecause: expect.stringMatching(/asks for a password/) } },
  ]);
  const renewed = await give(scan, 'clean');
  expect(await queued('changed.example')).toEqual([]);
  await undo(renewed);
  expect(await queued('changed.example')).toHaveLength(1);
});

test('"clean" lapses with age', async () => {
  const { id } = await give(await scanOf('aged.example', BAKERY), 'clean');
  await stack.db('reviews').where({ id }).update({ lapses_at: new Date() });
  await runJob(stack, 'lapse_old_reviews');
  expect((await operator.get('/reviews')).items[0]).toMatchObject({ id, state: 'lapsed' });
  expect(await queued('aged.example')).toHaveLength(1);
  expect((await stack.visit('http://aged.example/')).review).toBeNull();
});

test('an approved appeal ends a "malicious", and shows on later scans until the page turns bad', async () => {
  await give(await scanOf('appealed.example', BAKERY), 'malicious');
  const appeal = { url: 'appealed.example', reason: 'This is our bakery, and it is honest.' };
  const { appealId } = await (await stack.post('/api/appeal', appeal)).json();
  await operator.post(`/appeals/${appealId}/approve`);

  expect(await feed()).not.toContain('appealed.example');
  expect(await scanOf('appealed.example', BAKERY)).toMatchObject({
    verdict: 'clean',
    review: { by: 'appeal' },
  });
  expect(await scanOf('appealed.example', paypalLogin())).toMatchObject({
    verdict: 'malicious',
    review: null,
  });
});

test('the training loader reads the export, which holds no secret and no visitor’s private scan', async () => {
  stack.serve('taught.example', {
    '*': page('Hello', '<p>Welcome back, ann@mail.example, to our shop.</p>'),
  });
  const url = stack.lab.link('http://taught.example/in?email=ann@mail.example');
  await give(
    await stack.finished(await (await stack.post('/api/scan', { url }, ann.headers)).json()),
    'malicious',
  );
  await give(await scanOf('kept.example', BAKERY, { visibility: 'private' }), 'clean');

  const folder = mkdtempSync(path.join(tmpdir(), 'verdicts-'));
  try {
    expect((await command(['verdicts', 'export', folder])).code).toBe(0);
    const [urls, pages] = [loadUrls(folder), loadPages(folder)];
    const isTaught = (example) => example.url.hostname === 'taught.example';
    expect(urls.find(isTaught)).toMatchObject({ isPhishing: true });
    expect(pages.find(isTaught).html).toContain('Welcome back');
    expect(JSON.stringify([urls, pages])).not.toMatch(/ann(@|%40)mail|kept\.example/);
    expect((await command(['verdicts', 'export', folder])).code).toBe(1);

    const zipped = await (await stack.get('/api/operator/reviews.zip', ann)).arrayBuffer();
    const files = Object.entries(unzipSync(new Uint8Array(zipped)));
    expect(files).toHaveLength(3);
    for (const [name, bytes] of files)
      expect(readFileSync(path.join(folder, name)).equals(bytes)).toBe(true);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
