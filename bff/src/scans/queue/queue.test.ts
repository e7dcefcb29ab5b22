import { startProduct } from '../../../lab/product';
import { page } from '../../../lab/site';
import { eventually } from '../../../testing/eventually';
import { makeKey } from '../../../testing/keys';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN } from '../../../testing/takedown';
import { advanceRetries } from '../../platform/jobs';

const stack = useStack(() => ({
  OPERATOR_TOKEN,
  SCAN_CONCURRENCY: '1',
  SCAN_QUEUE_LIMIT: '120',
  BATCH_QUEUE_LIMIT: '1200',
  TRUST_PROXY: '1',
  RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1,192.0.2.0/24',
}));
const from = (visitor) => ({ 'x-forwarded-for': `192.0.2.${visitor}` });
// The lab knows no such names, so these scans end quickly.
const linksOf = (name, count) =>
  Array.from({ length: count }, (_none, at) => `http://${name}.example/${at}`);
const submit = async (url, headers) => (await stack.post('/api/scan', { url }, headers)).json();
const startOrder = () =>
  stack.db('scans').whereNotNull('started_at').orderBy('started_at').pluck('host');

/** Keeps the only browser busy until the returned function is called. */
async function holdBrowser() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  stack.serve('slow.example', {
    '*': ({ response }) => void released.then(() => response.end(page('Slow', 'At last'))),
  });
  const { id } = await submit(stack.lab.link('http://slow.example/'), from(1));
  await eventually(async () => (await stack.json(`/api/scan/${id}`)).stage === 'capturing');
  return release;
}

async function restartAs(role) {
  await stack.product.stop();
  stack.product = await startProduct(stack.settings, role);
}

async function emptyQueue() {
  await stack.db('graphile_worker._private_jobs').whereNull('locked_at').delete();
  await stack.db.raw(
    'delete from scans where id in (select scan_id from scan_queue where not is_started)',
  );
  await eventually(async () => (await stack.db('scan_queue')).length === 0);
  await stack.db('scans').update({ started_at: null, completed_at: new Date(0) });
}

describe('with one browser', () => {
  afterEach(emptyQueue);

  test('a waiting visitor is told their place and an estimate, which leaves out past waits', async () => {
    const past = await stack.visit('https://bakery.example/');
    await stack.db.raw(
      "update scans set created_at = now() - interval '200 s', started_at = now() - interval '4 s', completed_at = now() where id = ?",
      [past.id],
    );
    const release = await holdBrowser();
    const waiting = [];
    for (const visitor of [2, 3, 4])
      waiting.push(await submit('http://waits.example/', from(visitor)));
    const { id } = waiting[2];
    const events = await stack.get(`/api/scan/${id}/events`);

    expect((await stack.json(`/api/scan/${id}`)).queue).toEqual({ place: 3, seconds: 12 });
    expect((await stack.json('/api/scanner')).typicalSeconds).toBe(4);
    release();
    expect(await events.text()).toMatch(
      /^data: .*"queue":\{"place":3,"seconds":12\}.*"completed"/s,
    );
    expect(await stack.json(`/api/scan/${id}`)).not.toHaveProperty('queue');
  });

  test('visitors and verifications pass a full batch and a greedy visitor, and two batches share the rest', async () => {
    const { headers } = await makeKey(stack, 'scanner');
    await stack.post('/api/batches', { urls: linksOf('first-batch', 1000) }, headers);
    const release = await holdBrowser();
    await stack.post('/api/batches', { urls: linksOf('second-batch', 10) }, headers);
    for (const url of linksOf('greedy', 4)) await submit(url, from(2));
    await submit('http://newcomer.example/', from(3));
    await stack.post('/api/report', { url: 'http://reported.example/', description: 'A scam.' });
    release();
    const order = await eventually(async () => {
      const all = await startOrder();
      const since = all.slice(all.indexOf('slow.example') + 1);
      return since.filter((host) => host.includes('batch')).length >= 4 && since;
    });

    const names = order.map((host) => host.replace('.example', ''));
    expect(names.slice(0, 3)).toEqual(['greedy', 'newcomer', 'reported']);
    expect(names.lastIndexOf('greedy')).toBeLessThan(
      names.findIndex((name) => name.includes('batch')),
    );
    expect(
      names
        .filter((name) => name.includes('batch'))
        .slice(0, 4)
        .toSorted(),
    ).toEqual(['first-batch', 'first-batch', 'second-batch', 'second-batch']);
  });
});

describe('with no worker', () => {
  beforeAll(() => restartAs('web'));
  afterEach(emptyQueue);

  test("the visitors' limit holds under a burst, costs the refused nothing, and leaves keys their own", async () => {
    const burst = await Promise.all(linksOf('burst', 180).map((url) => submit(url, from(5))));

    expect(burst.filter(({ id }) => id)).toHaveLength(120);
    expect(burst.filter(({ code }) => code === 'queue_full')).toHaveLength(60);
    expect((await stack.json('/api/scanner', { headers: from(5) })).credits.remaining).toBe(9880);
    expect(
      (await submit('http://key.example/', (await makeKey(stack, 'scanner')).headers)).status,
    ).toBe('pending');
  });

  test("a key's batches wait under a limit that is theirs alone", async () => {
    const [one, other] = [await makeKey(stack, 'scanner'), await makeKey(stack, 'scanner')];
    const send = ({ headers }, count) =>
      stack.post('/api/batches', { urls: linksOf('batch', count) }, headers);

    expect((await send(one, 1000)).status).toBe(201);
    expect(await (await send(one, 201)).json()).toMatchObject({
      status: 503,
      detail: expect.stringContaining('room for 200'),
    });
    expect((await send(other, 201)).status).toBe(201);
    const { id } = await submit('http://visitor.example/', from(6));
    expect((await stack.json(`/api/scan/${id}`)).queue.place).toBe(1);
  });

  test('a scan that is tried again regains the front', async () => {
    const [, retried] = [
      await submit('http://one.example/', from(7)),
      await submit('http://two.example/', from(8)),
    ];
    const jobs = () =>
      stack.db('graphile_worker._private_jobs').whereRaw("payload->>'scanId' is not null");
    await jobs()
      .whereRaw("payload->>'scanId' = ?", [retried.id])
      .update({ run_at: new Date(Date.now() - 1000), attempts: 1 });
    await advanceRetries(stack.db, 'scan');

    expect((await jobs().orderBy('run_at').first()).payload.scanId).toBe(retried.id);
  });
});
