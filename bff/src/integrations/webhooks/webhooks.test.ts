import { once } from 'node:events';
import { deliveriesSchema, WEBHOOK_EVENTS } from '@phishdown/contract';
import { Webhook } from 'standardwebhooks';
import { LAB_ADDRESS } from '../../../lab/addresses';
import { startProduct } from '../../../lab/product';
import { startService, type Reply } from '../../../lab/services/service';
import { page } from '../../../lab/site';
import { CAMPAIGN_URLS } from '../../../lab/sites/campaign';
import { eventually } from '../../../testing/eventually';
import { bearer } from '../../../testing/keys';
import { runJob, settled } from '../../../testing/lists';
import { watchOf } from '../../../testing/lookalikes';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../../testing/takedown';
import { QUICK_HEARTBEAT } from '../../../testing/timing';

const SECRET_PATH = '/services/T0001/B0002/XXsecretXXofXXtheXXchat';
const headers = bearer(OPERATOR_TOKEN);
const stack = useStack(
  () => ({ OPERATOR_TOKEN, WEBHOOK_ALLOW_CIDRS: '127.0.0.1/32', LOG_LEVEL: 'debug' }),
  QUICK_HEARTBEAT,
);
const { operator, file, caseIdOf } = takedownsOf(stack);

type News = { type: string; text: string; data: Record<string, unknown> };

const receivers = [];
afterEach(async () => {
  for (const { id } of (await operator.get('/webhooks')).items)
    await operator.post(`/webhooks/${id}/delete`);
  await Promise.all(receivers.splice(0).map((receiver) => receiver.close()));
});

/** A webhook with a receiver of its own, which DNS knows as `receiver.example`. */
async function addHook(fields = {}, reply = (): Reply => ({ status: 200, body: 'ok' })) {
  const receiver = await startService(reply, (status) => ({
    status,
    body: `Cannot POST ${SECRET_PATH}`,
  }));
  receivers.push(receiver);
  stack.serve('receiver.example', {}, { address: () => '127.0.0.1' });
  const url = receiver.url.replace('127.0.0.1', 'bot:pass%20word@receiver.example') + SECRET_PATH;
  const response = await operator.post('/webhooks', { url, events: ['scan.completed'], ...fields });
  expect(response.status).toBe(201);
  const { id, secret } = await response.json();
  const deliveries = async (query = '') =>
    deliveriesSchema.parse(await operator.get(`/webhooks/${id}/deliveries${query}`)).items;
  return {
    id,
    receiver,
    deliveries,
    test: async () => (await operator.post(`/webhooks/${id}/test`)).json(),
    latest: (isDone) => eventually(async () => (await deliveries()).slice(0, 1).find(isDone)),
    /** The messages since the last call, once all have arrived. The library checks each signature. */
    async news() {
      await settled(stack);
      await eventually(async () => (await deliveries('?status=pending')).length === 0);
      const calls = receiver.calls.splice(0);
      return calls.map(
        (call) => new Webhook(secret).verify(call.body, call.headers as never) as News,
      );
    },
  };
}

const typesOf = (messages) => messages.map(({ type }) => type).sort();
const isDelivered = ({ status }) => status === 'delivered';

test('each event arrives once, signed, and holds nothing private', async () => {
  const hook = await addHook({ events: WEBHOOK_EVENTS, query: 'verdict:malicious -title:*zzzz*' });
  const first = await stack.visit(CAMPAIGN_URLS[0]);
  const ofFirst = await hook.news();
  expect(typesOf(ofFirst)).toEqual(['scan.completed', 'scan.malicious', 'search.matched']);
  expect(ofFirst[0].data).toMatchObject({
    id: first.id,
    url: first.url,
    verdict: 'malicious',
    link: `${stack.product.url}/scan/${first.id}`,
  });

  const hidden = await stack.visit(`${CAMPAIGN_URLS[1]}?for=nobody`, { visibility: 'private' });
  expect(await hook.news()).toEqual([]);

  await Promise.all(CAMPAIGN_URLS.slice(2, 4).map((url) => stack.visit(url)));
  const campaigns = (await hook.news()).filter(({ type }) => type === 'campaign.created');
  expect(campaigns).toHaveLength(1);
  expect(campaigns[0].data.domains).toContain(first.host.name);
  expect(campaigns[0].data.domains).not.toContain(hidden.host.name);

  const url = stack.lab.link('https://bakery.example/?token=Zx81kQp0Lm3Vt7Rw2Ya9');
  const teams = await (
    await stack.post('/api/scan', { url, userAgent: 'desktop' }, headers)
  ).json();
  await stack.finished(teams);
  const ofTeams = await hook.news();
  expect(ofTeams).toMatchObject([{ type: 'scan.completed', data: { visibility: 'private' } }]);
  const verdict = { verdict: 'malicious', scope: 'page', note: 'Tipped off' };
  expect((await operator.post(`/scans/${teams.id}/review`, verdict)).ok).toBe(true);
  const ofVerdict = await hook.news();
  expect(typesOf(ofVerdict)).toEqual(['scan.malicious', 'scan.verdict_changed', 'search.matched']);
  expect(ofVerdict.find(({ type }) => type === 'scan.verdict_changed').data).toMatchObject({
    previousVerdict: 'clean',
    verdict: 'malicious',
  });
  for (const secret of ['Zx81kQp0', teams.accessKey, verdict.note])
    expect(JSON.stringify([ofTeams, ofVerdict])).not.toContain(secret);

  await runJob(stack, 'index_scan', { scanId: first.id });
  const report = await file({ url: first.url, scanId: first.id });
  expect(await hook.news()).toEqual([]);
  const caseId = await caseIdOf(report);
  await operator.post(`/cases/${caseId}/reject`, { reason: 'A drill.' });
  expect(await hook.news()).toMatchObject([
    {
      type: 'case.status_changed',
      data: {
        id: caseId,
        previousStatus: 'pending',
        status: 'rejected',
        reportIds: [report.reportId],
      },
    },
  ]);

  await watchOf(stack).addBrand('Quillon Bank', 'quillonbank.example');
  for (let times = 0; times < 2; times += 1)
    await stack.get('/api/operator/names', {
      method: 'POST',
      headers,
      body: 'quil1onbank.example',
    });
  expect(await hook.news()).toMatchObject([
    { type: 'lookalike.found', data: { domain: 'quil1onbank.example', brand: 'Quillon Bank' } },
  ]);
}, 180_000);

test('a saved search matches what the search finds, and a chat gets text', async () => {
  const queries = [
    'title:chan*',
    'title:"see evil" -verdict:malicious',
    'NOT (title:*hann* OR asn:1)',
    'title:*hann* verdict:malicious',
    'date:>now-1d domain:loud.example',
  ];
  const hooks = [];
  for (const query of queries) hooks.push(await addHook({ events: ['search.matched'], query }));
  const chat = await addHook({ format: 'Slack' });
  stack.serve('loud.example', {
    '*': page('@channel `&lt;!here&gt; see evil.example', '<p>Hello</p>'),
  });
  const { id } = await stack.visit('http://loud.example/');

  const matched = [];
  for (const [at, hook] of hooks.entries()) {
    const count = (await hook.news()).length;
    const { items } = await stack.json(`/api/search?q=${encodeURIComponent(queries[at])}`);
    expect(count).toBe(items.filter((item) => item.id === id).length);
    matched.push(count);
  }
  expect(new Set(matched)).toEqual(new Set([0, 1]));
  const [{ text }] = await chat.news();
  expect(text).toContain('Address: `hxxp://loud[.]example');
  expect(text).toContain("Title: `[at]channel '‹!here› see evil[.]example`");
});

test('a failed delivery shows its error, is tried again with its ID, and is pruned', async () => {
  const hook = await addHook();
  hook.receiver.fault = 500;
  const { id, messageId } = await hook.test();
  const failing = await hook.latest(({ error }) => error);
  expect(failing).toMatchObject({ status: 'pending', replyStatus: 500 });
  expect(failing.error).toContain('answered 500: Cannot POST');
  hook.receiver.fault = null;
  expect(await hook.latest(isDelivered)).toMatchObject({ error: null, nextTryAt: null });

  hook.receiver.fault = 410;
  await operator.post(`/webhook-deliveries/${id}/resend`);
  await hook.latest(({ status }) => status === 'failed');
  const { calls } = hook.receiver;
  expect(calls.length).toBeGreaterThan(2);
  for (const call of calls)
    expect(call).toMatchObject({
      method: 'POST',
      path: SECRET_PATH,
      body: failing.body,
      headers: { 'webhook-id': messageId, authorization: `Basic ${btoa('bot:pass word')}` },
    });
  const shown = [failing, await operator.get('/webhooks'), await operator.get('/actions')];
  expect(JSON.stringify(shown) + stack.product.log()).not.toMatch(/XXsecret|whsec_|pass%20word/);

  await runJob(stack, 'forget_expired');
  expect(await hook.deliveries('?status=failed')).toHaveLength(1);
  await stack.db('webhook_deliveries').update({ tried_at: new Date(0) });
  await runJob(stack, 'forget_expired');
  expect(await hook.deliveries()).toEqual([]);
});

test('silent receivers hold up no other, and a crash loses no message', async () => {
  const [silent, healthy] = [await addHook(), await addHook()];
  silent.receiver.fault = 'silent';
  const queued = await Promise.all(Array.from({ length: 12 }, silent.test));
  await eventually(() => silent.receiver.calls.length >= 10);
  await healthy.test();
  await healthy.latest(isDelivered);
  expect(silent.receiver.calls.filter(({ hungUp }) => !hungUp.aborted)).toHaveLength(10);

  stack.product.process.kill('SIGKILL');
  await once(stack.product.process, 'close');
  silent.receiver.fault = null;
  silent.receiver.calls.length = 0;
  stack.product = await startProduct(stack.settings, 'start', QUICK_HEARTBEAT);
  await eventually(() => silent.receiver.calls.length >= queued.length);
  expect(new Set(silent.receiver.calls.map((call) => call.headers['webhook-id']))).toEqual(
    new Set(queued.map(({ messageId }) => messageId)),
  );
});

test('the guard refuses what is not allowed, when a hook is made and at each try', async () => {
  // Scans may reach the lab's web server, but webhooks may not.
  stack.serve('inside.example', { '*': page('Inside', '') });
  const inside = stack.lab.link('http://inside.example/');
  for (const url of [inside, inside.replace('inside.example', LAB_ADDRESS)]) {
    const refusal = await operator.post('/webhooks', { url, events: ['scan.completed'] });
    expect(await refusal.json()).toMatchObject({ status: 400, code: 'refused_url' });
  }

  const url = stack.lab.link('http://later.example/');
  const { id } = await (
    await operator.post('/webhooks', { url, events: ['scan.completed'] })
  ).json();
  stack.serve('later.example', { '*': page('Later', '') });
  await operator.post(`/webhooks/${id}/test`);
  const errorOf = async () => (await operator.get(`/webhooks/${id}/deliveries`)).items[0].error;
  expect(await eventually(errorOf)).toContain('WEBHOOK_ALLOW_CIDRS');

  const elsewhere = await addHook();
  const location = elsewhere.receiver.url;
  const moved = await addHook({}, () => ({ status: 307, body: '', headers: { location } }));
  const wordy = await addHook({}, () => ({ status: 500, body: 'x'.repeat(5_000_000) }));
  await Promise.all([moved.test(), wordy.test()]);
  expect((await moved.latest(({ error }) => error)).error).toContain('not followed');
  expect((await wordy.latest(({ error }) => error)).error).toBe('The receiver answered 500.');
  expect(elsewhere.receiver.calls).toEqual([]);
  expect(['inside.example', 'later.example'].flatMap(stack.requestsTo)).toEqual([]);
});

test.each([
  [{ url: 'ftp://receiver.example/' }, 'http or https'],
  [{ events: [] }, 'must name an event'],
  [{ events: ['scan.done'] }, 'must be one of scan.completed'],
  [{ events: ['search.matched'] }, 'needs a query'],
  [{ query: 'paypal' }, 'needs search.matched'],
  [{ events: ['search.matched'], query: 'colour:red' }, 'colour'],
  [{ events: ['search.matched'], query: 'x'.repeat(9000) }, 'characters'],
])('refuses a hook with a fault, and names it (%#)', async (fields, cause) => {
  const request = { url: 'https://receiver.example/', events: ['scan.completed'], ...fields };
  expect(await (await operator.post('/webhooks', request)).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining(cause),
  });
});
