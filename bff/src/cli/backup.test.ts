import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { spawnProduct, startProduct } from '../../lab/product';
import { startService } from '../../lab/services/service';
import { embeddedIn } from '../../testing/embedded';
import { eventually } from '../../testing/eventually';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../testing/takedown';

const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-backup-'));
const at = (name) => path.join(folder, name);
const stack = useStack(() => ({
  ...embeddedIn(at('first')),
  OPERATOR_TOKEN,
  WEBHOOK_ALLOW_CIDRS: '127.0.0.1/32',
}));
const { operator } = takedownsOf(stack);
let receiver;
afterAll(async () => {
  await Promise.all([stack.product.stop(), receiver?.close()]);
  rmSync(folder, { recursive: true });
});

async function run(args, more = {}) {
  const child = spawnProduct(args, { ...stack.settings, ...more });
  const [errors, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return code === 0 ? 'done' : errors;
}

async function restartAs(role, more = {}) {
  await stack.product.stop();
  stack.product = await startProduct({ ...stack.settings, ...more }, role);
}

const found = async (query) =>
  (await stack.json(`/api/search?q=${query}`)).items.map(({ id }) => id);

test('the embedded Postgres is backed up while it runs or is stopped, and goes on where it was', async () => {
  const reply = (status) => ({ status, body: '' });
  receiver = await startService(() => reply(200), reply);
  const hook = { url: receiver.url, events: ['scan.completed'] };
  const { secret } = await (await operator.post('/webhooks', hook)).json();
  const scam = await stack.visit('https://wallet-restore.example/');
  const state = async () => ({
    scan: await stack.json(`/api/scan/${scam.id}`),
    screenshot: Buffer.from(await (await stack.get(scam.screenshotUrl)).arrayBuffer()).toString(
      'hex',
    ),
    found: await found('verdict:malicious'),
  });
  await eventually(async () => receiver.calls.length && (await state()).found.length);
  // With no worker, the next scan is still a job when the backup is made.
  await restartAs('web');
  const before = await state();
  expect(before).toMatchObject({ screenshot: expect.stringMatching(/^ffd8/), found: [scam.id] });
  const waiting = await stack.submit(stack.lab.link('https://bakery.example/'));

  expect(await run(['backup', at('running.dump')])).toBe('done');
  expect(statSync(at('running.dump')).mode & 0o077).toBe(0);
  expect(await run(['restore', at('running.dump'), '--replace'])).toContain('Stop it first');
  const later = await stack.submit(stack.lab.link('https://bakery.example/later'));
  await stack.product.stop();

  const whole = readFileSync(at('running.dump'));
  writeFileSync(at('cut.dump'), whole.subarray(0, whole.length - 2000));
  expect(await run(['restore', at('cut.dump'), '--replace'])).toContain('cut off');
  expect(await run(['backup', at('stopped.dump')])).toBe('done');
  expect(await run(['restore', at('running.dump'), '--replace'])).toBe('done');
  await restartAs('web');
  expect(await state()).toEqual(before);
  expect((await stack.get(`/api/scan/${later.id}`)).status).toBe(404);

  const elsewhere = { DATA_DIR: at('the "second" $HOME `folder`') };
  expect(await run(['restore', at('cut.dump')], elsewhere)).toContain('cut off');
  expect(existsSync(elsewhere.DATA_DIR)).toBe(false);
  expect(await run(['restore', at('stopped.dump')], elsewhere)).toBe('done');
  await restartAs('start', elsewhere);
  const fresh = await stack.visit('https://bakery.example/fresh');
  const ids = [waiting.id, later.id, fresh.id];
  expect(fresh.id).toBeGreaterThan(later.id);
  await eventually(async () => (await found('verdict:clean')).length === ids.length);
  expect(await state()).toMatchObject({ screenshot: before.screenshot, found: [scam.id] });
  const announced = () =>
    new Set(
      receiver.calls.map(({ body, headers }) => new Webhook(secret).verify(body, headers).data.id),
    );
  await eventually(() => announced().size > ids.length);
  expect(announced()).toEqual(new Set([scam.id, ...ids]));
}, 180_000);
