import { batchSchema } from '@phishdown/contract';
import { parse } from 'csv-parse/sync';
import { startProduct } from '../../../lab/product';
import { eventually } from '../../../testing/eventually';
import { makeKey } from '../../../testing/keys';
import { runJob } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN } from '../../../testing/takedown';

const stack = useStack(() => ({ OPERATOR_TOKEN, SCAN_CONCURRENCY: '2' }));
const link = (host) => stack.lab.link(`https://${host}.example/`);
const unknownLinks = (count) =>
  Array.from({ length: count }, (_none, at) => `http://unknown.example/${at}`);
const start = async (request, headers?) =>
  (await stack.post('/api/batches', request, headers)).json();
const pathOf = ({ id, accessKey }, part = '') => `/api/batches/${id}${part}?key=${accessKey}`;
const finished = (batch) =>
  eventually(async () => {
    const now = batchSchema.parse(await stack.json(pathOf(batch)));
    return now.finished === now.total && now;
  });
const creditsLeft = async (headers?) =>
  (await stack.json('/api/scanner', { headers })).credits.remaining;

describe('a private batch with duplicates and bad lines', () => {
  let made, batch, cost;
  beforeAll(async () => {
    const before = await creditsLeft();
    const wrapped = `https://eur02.safelinks.protection.outlook.com/?url=${encodeURIComponent(link('paypal-account-verify'))}&data=pat%40mail.example`;
    const urls = [
      link('bakery'),
      '',
      '=cmd|calc',
      wrapped,
      link('bakery').toUpperCase().replace('.', '[.]'),
      'http://unknown.example/',
      link('paypal-account-verify'),
      'https://eur02.safelinks.protection.outlook.com/?data=pat%40mail.example',
    ];
    made = await start({ urls, visibility: 'private', name: 'Monday' });
    batch = await finished(made);
    cost = before - (await creditsLeft());
  });

  test('scans each link once, worst first, and names the bad lines', () => {
    expect(batch.items.map(({ line, verdict }) => [line, verdict])).toEqual([
      [4, 'malicious'],
      [6, 'inconclusive'],
      [1, 'clean'],
    ]);
    expect(batch).toMatchObject({
      total: 3,
      malicious: 1,
      duplicates: 2,
      rejected: [{ line: 3, text: '=cmd|calc' }, { line: 8 }],
    });
    expect(cost).toBe(3);
  });

  test('shows the wrapper, and keeps nothing of the recipient', async () => {
    const { scanId, accessKey } = batch.items[0];

    expect((await stack.json(`/api/scan/${scanId}?key=${accessKey}`)).wrappers).toEqual([
      { name: 'Microsoft Safe Links', host: 'eur02.safelinks.protection.outlook.com' },
    ]);
    expect(JSON.stringify([await stack.db('scans'), await stack.db('batches')])).not.toMatch(
      /pat(?:@|%40)/,
    );
  });

  test("opens only with its key, which a scan's key does not reveal", async () => {
    const { headers } = await makeKey(stack, 'admin');
    const [first, second] = batch.items;
    const refusals = await Promise.all([
      stack.get(`/api/batches/${made.id}`, { headers }),
      stack.get(`/api/batches/${made.id}.csv`),
      stack.post(`/api/batches/${made.id}/cancel`, {}),
      stack.post(`/api/batches/${made.id}/report`, { description: 'A' }),
      stack.get(pathOf({ id: made.id, accessKey: first.accessKey })),
      stack.get(`/api/scan/${second.scanId}?key=${first.accessKey}`),
    ]);

    expect(new Set(refusals.map(({ status }) => status))).toEqual(new Set([404]));
    expect((await stack.json('/api/batches', { headers })).total).toBe(0);
  });

  test('is reported for takedown in one step, once', async () => {
    const report = async (more = {}) =>
      (await stack.post(pathOf(made, '/report'), { description: 'From a mail.', ...more })).json();
    const { reported } = await report();

    expect(reported).toEqual([
      { scanId: batch.items[0].scanId, reportId: expect.stringMatching(/^PD-/) },
    ]);
    expect(await report({ description: 'Again.', scanIds: [batch.items[0].scanId, 9999] })).toEqual(
      { reported, refused: [{ scanId: 9999, reason: 'This scan is not in the batch.' }] },
    );
    expect((await stack.json(pathOf(made))).items[0].reportId).toBe(reported[0].reportId);
  });

  test('downloads as CSV, in which no cell is a formula', async () => {
    const rows = parse(await (await stack.get(pathOf(made, '.csv'))).text(), { columns: true });

    expect(rows[0]).toMatchObject({
      url: link('paypal-account-verify'),
      verdict: 'malicious',
      brand: 'PayPal',
    });
    expect(rows[3]).toMatchObject({ url: "'=cmd|calc", state: 'rejected' });
  });
});

test.each([
  [unknownLinks(1001), 400, 'up to 1,000 links, and this one has 1,001'],
  [Array(100).fill('word '.repeat(300)), 400, 'too much text'],
  [['', 'hello there'], 400, 'no link to scan. Line 2'],
  [unknownLinks(6), 429, 'takes 6 scan credits, and you have 5'],
])(
  'a batch that cannot be taken is refused whole, at no cost: %#',
  async (urls, status, detail) => {
    const { headers } = await makeKey(stack, 'scanner', { dailyScans: 5 });

    expect(await start({ urls }, headers)).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
    });
    expect(await creditsLeft(headers)).toBe(5);
    expect((await stack.json('/api/batches', { headers })).total).toBe(0);
  },
);

test("cancelling gives back the credits of what had not started, and a key's batch is the team's", async () => {
  const [maker, other, analyst] = [
    await makeKey(stack, 'scanner'),
    await makeKey(stack, 'scanner'),
    await makeKey(stack, 'analyst'),
  ];
  const made = await start({ urls: unknownLinks(300) }, maker.headers);
  const cancelAs = ({ headers }) => stack.post(`/api/batches/${made.id}/cancel`, {}, headers);

  expect((await cancelAs(other)).status).toBe(404);
  await Promise.all([cancelAs(maker), cancelAs(analyst)]);
  const { items, isCancelled } = await finished(made);
  const scanned = items.filter(({ state }) => state !== 'cancelled').length;
  expect(isCancelled).toBe(true);
  expect(scanned).toBeLessThan(100);
  expect(await creditsLeft(maker.headers)).toBe(10_000 - scanned);
  const listed = await Promise.all(
    [maker, other, analyst].map(
      async ({ headers }) => (await stack.json('/api/batches', { headers })).total,
    ),
  );
  expect(listed).toEqual([1, 0, 1]);
});

test('a batch survives a restart', async () => {
  const made = await start({ urls: unknownLinks(12) });
  await stack.product.stop();
  expect(await stack.db('scans').where({ status: 'pending' })).not.toEqual([]);
  stack.product = await startProduct(stack.settings);

  expect((await finished(made)).items.map(({ state }) => state)).toEqual(
    Array(12).fill('completed'),
  );
});

test('a batch keeps its failed scans until it is too old itself', async () => {
  const cancelled = () => stack.db('scans').whereRaw("cause->>'code' = 'cancelled'");
  await cancelled().update({ completed_at: new Date(0) });
  await runJob(stack, 'forget_expired');
  expect(await cancelled()).not.toEqual([]);

  await stack.db('batches').update({ created_at: new Date(0) });
  await runJob(stack, 'forget_expired');
  expect([await cancelled(), await stack.db('batches')]).toEqual([[], []]);
});
