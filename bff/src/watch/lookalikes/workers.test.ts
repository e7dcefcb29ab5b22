import { startProduct } from '../../../lab/product';
import { startCertstream } from '../../../lab/services/certstream';
import { PARKED } from '../../../lab/sites/bank';
import { eventually } from '../../../testing/eventually';
import { runJob } from '../../../testing/lists';
import { watchOf } from '../../../testing/lookalikes';
import { useStack } from '../../../testing/stack';
import { withTakedowns } from '../../../testing/takedown';
import { permutationsOf } from './names/permute';

let stream;
const stack = useStack(async (lab) => {
  stream = await startCertstream();
  return withTakedowns(lab, { NAME_STREAM_URL: stream.url, WATCH_DAILY_SCANS: '0' });
});
afterAll(() => stream.close());
const { operator, addBrand, status, finds, list } = watchOf(stack);

const connected = () => eventually(() => stream.clients() === 1);
async function restart(settings = {}) {
  await stack.product.stop();
  stack.product = await startProduct({ ...stack.settings, ...settings });
}

test('the stream is followed through bad messages and a drop, and its delay is shown', async () => {
  const id = await addBrand('Quillpay', 'quillpay.example');
  await connected();
  for (const text of ['{', 'null', '{"message_type":"heartbeat"}']) stream.sendText(text);
  stream.issue(
    [7, '<b>quillpay</b>.test', 'quillpay.example', '*.quillpay-id.test', 'www.quillpay-id.test'],
    90,
  );
  await finds(id, 'quillpay-id.test');
  expect((await list(id)).items).toMatchObject([{ source: 'stream' }]);
  await eventually(async () => (await status(id)).stream.behindSeconds >= 90);
  expect(stream.pings).toBeGreaterThan(0);

  const { pings } = stream;
  stream.dropClients();
  await eventually(() => stream.pings > pings && stream.clients() === 1);
  stream.issue(['qui11pay.test']);
  expect(await finds(id, 'qui11pay.test')).toMatchObject({ kind: 'homoglyph' });
});

test('one worker follows at a time, and another takes over, here with the short messages', async () => {
  const id = await addBrand('Tarnwick', 'tarnwick.example');
  await connected();
  const NAME_STREAM_URL = `${stream.url}/domains-only`;
  const second = await startProduct({ ...stack.settings, NAME_STREAM_URL }, 'worker');
  try {
    stream.issue(['tarnwick.test']);
    await finds(id, 'tarnwick.test');
    expect(stream.clients()).toBe(1);

    await restart({ NAME_STREAM_URL: '' });
    await connected();
    stream.issue(['tarnwick-pay.test']);
    await finds(id, 'tarnwick-pay.test');
  } finally {
    await second.stop();
    await restart();
  }
}, 90_000);

test('the daily sweep goes on after a restart from where it was', async () => {
  for (const { id } of (await operator.get('/brands')).items)
    await operator.post(`/brands/${id}/delete`);
  const id = await addBrand('Fernhollow', 'fernhollow.example');
  const names = permutationsOf('fernhollow.example').map(({ domain }) => domain);
  stack.serve(names.at(-1), { '*': PARKED });
  await stack.db.raw("select graphile_worker.add_job('tend_watch')");
  await eventually(async () => (await status(id)).sweep.progress > 0);
  await restart();
  await finds(id, names.at(-1));
  expect(stack.lab.dns.questions.filter((question) => question === `A ${names[0]}`)).toHaveLength(
    1,
  );
}, 90_000);

test('offline with no DNS server, a sweep is refused', async () => {
  const id = await addBrand('Mossgate', 'mossgate.example');
  await restart({ DNS_SERVERS: '' });
  try {
    expect((await operator.post(`/brands/${id}/sweep`)).status).toBe(409);
    await runJob(stack, 'tend_watch');
    expect((await status(id)).sweep).toMatchObject({
      finishedAt: null,
      problem: expect.stringContaining('DNS_SERVERS'),
    });
  } finally {
    await restart();
  }
}, 90_000);
