import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { watchDemoBank } from '../../../lab/demo-bank';
import { spawnProduct } from '../../../lab/product';
import { startCertstream } from '../../../lab/services/certstream';
import { page, redirect } from '../../../lab/site';
import { PARKED } from '../../../lab/sites/bank';
import { paypalLogin } from '../../../lab/sites/phishing';
import { eventually } from '../../../testing/eventually';
import { bearer, makeKey } from '../../../testing/keys';
import { runJob, settled } from '../../../testing/lists';
import { watchOf } from '../../../testing/lookalikes';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../../testing/takedown';
import { accountOf } from '../../access/credits';

let stream;
const stack = useStack(async (lab) => {
  stream = await startCertstream();
  return withTakedowns(lab, { WATCH_LOOKUPS_PER_SECOND: '5000', NAME_STREAM_URL: stream.url });
});
afterAll(() => stream.close());
const { operator, addBrand, sweep, list, statesOf, status, finds } = watchOf(stack);
const { mailAbout, chatOf } = takedownsOf(stack);
const headers = bearer(OPERATOR_TOKEN);
const COPY = paypalLogin('https://collect.example/gate.php');
const SHOP = page(
  'Candles by post',
  `<h1>Candles by post</h1><p>We pour every candle by hand, in a shed behind the house, from the wax of our own bees.
  A box of six burns for a winter.</p><p>Come to the market on Saturdays, or ring us to order.</p>`,
);
const scansOf = (host) => stack.db('scans').where({ host }).pluck('id');
const sendNames = (body) => stack.get('/api/operator/names', { method: 'POST', headers, body });

test('the look-alikes of the demo’s bank are found, and told apart', async () => {
  const id = (await watchDemoBank(stack.lab, stream, stack.product.url, OPERATOR_TOKEN))
    .split('/')
    .at(-1);
  await finds(id, 'larkfieldbark.example');
  await settled(stack);

  expect(mailAbout('larkfie1dbank.example')).toMatchObject([
    { mail: { text: expect.stringContaining('asks for a password') } },
  ]);
  expect(await statesOf(id)).toEqual({
    'larkfie1dbank.example': 'phishing',
    'larkfeildbank.example': 'parked',
    'larkfield-bank.example': 'parked',
    'larkfieldbark.example': 'live',
  });
  const parked = await finds(id, 'larkfeildbank.example');
  expect(parked).toMatchObject({
    kind: 'transposition',
    verdict: expect.any(String),
    ageDays: 40,
    isNew: true,
    mailServers: ['mail.larkfeildbank.example'],
  });
  expect((await status(id)).sweep).toMatchObject({ progress: null, problem: null });
  expect((await list(id, '?state=parked')).total).toBe(2);
  const csv = await (
    await stack.get(`/api/operator/brands/${id}/lookalikes.csv`, { headers })
  ).text();
  expect(csv).toContain('\r\nlarkfeildbank.example,,parked,');

  await stack.db('scans').update({ completed_at: new Date(Date.now() - 90 * 86_400_000) });
  await runJob(stack, 'forget_expired');
  const readers = [await makeKey(stack, 'analyst'), await makeKey(stack, 'scanner'), {}];
  const replies = await Promise.all(
    readers.map((key) => stack.get(parked.screenshotUrl, { headers: key.headers })),
  );
  expect(replies.map((reply) => reply.status)).toEqual([200, 404, 404]);
}, 90_000);

test('a parked name that becomes a copy raises one alert, and can be taken down', async () => {
  const [id, host] = [await addBrand('Quillpay', 'quillpay.example'), 'quilpay.example'];
  stack.lab.telegram.write(71, '/start');
  stack.lab.smtp.refusals.set('gone@team.example', 550);
  const emails = ['soc@team.example', 'gone@team.example'];
  await operator.post(`/brands/${id}/alerts`, { emails, telegramChatIds: ['71'] });
  const events = ['scan.completed', 'scan.malicious'];
  const hook = await (
    await operator.post('/webhooks', { url: 'http://no-such-receiver.example/', events })
  ).json();
  const news = async () => (await operator.get(`/webhooks/${hook.id}/deliveries`)).items;
  stack.serve(host, { '*': PARKED });
  await sweep(id);
  await sweep(id);
  expect(await scansOf(host)).toHaveLength(1);
  expect(mailAbout(host)).toEqual([]);

  stack.lab.telegram.outages = 1;
  stack.serve(host, { '*': COPY });
  await sweep(id);
  const copy = await finds(id, host);
  expect(copy).toMatchObject({ state: 'phishing', verdict: 'malicious' });
  const alertsInChat = () => chatOf(71).filter((message) => message.includes('quilpay[.]example'));
  await eventually(() => alertsInChat().length > 0);
  expect(await news()).toMatchObject([{ event: 'scan.malicious' }]);
  await operator.post(`/webhooks/${hook.id}/delete`);

  stack.serve(host, { '*': paypalLogin('https://collect.example/gate.php', '<p>Hurry.</p>') });
  await sweep(id);
  expect(await scansOf(host)).toHaveLength(3);
  expect(alertsInChat()).toHaveLength(1);
  expect(mailAbout(host).map(({ to }) => to)).toEqual([['soc@team.example']]);
  expect(mailAbout(host)[0].mail.text).not.toContain(host);
  expect((await stack.json(`/api/check?url=${host}`)).listed).toBe(false);

  const opened = await (await operator.post(`/lookalikes/${copy.id}/takedown`)).json();
  expect(opened.case.status).toBe('pending');
  await operator.post(`/cases/${opened.case.id}/approve`);
  await eventually(async () => (await finds(id, host)).case.status === 'submitted');

  stack.serve(host, {});
  for (let checks = 0; checks < 3; checks += 1)
    await runJob(stack, 'check_case', { caseId: opened.case.id });
  expect(await finds(id, host)).toMatchObject({ state: 'parked', case: { status: 'completed' } });
}, 120_000);

test('a verdict on any scan of a look-alike sets its state, and outlasts a change of its page', async () => {
  const [id, host] = [await addBrand('Wrenmoor', 'wrenmoor.example'), 'wrenmoor-help.example'];
  stack.serve(host, { '*': SHOP });
  await sweep(id);
  const scan = await stack.visit(`https://${host}/`);
  const review = await (
    await operator.post(`/scans/${scan.id}/review`, { verdict: 'malicious', scope: 'host' })
  ).json();
  expect(await statesOf(id)).toEqual({ [host]: 'phishing' });
  await operator.post(`/reviews/${review.id}/undo`);
  expect(await statesOf(id)).toEqual({ [host]: 'live' });

  const { scanId } = await finds(id, host);
  await operator.post(`/scans/${scanId}/review`, { verdict: 'malicious' });
  stack.serve(host, { '*': SHOP.replace('<h1>', '<hr><h1>') });
  await sweep(id);
  const changed = await finds(id, host);
  expect(changed.scanId).toBeGreaterThan(scanId);
  expect(changed.state).toBe('phishing');

  for (const emails of [['soc@team.example'], ['soc@team.example', 'late@team.example']])
    await operator.post(`/brands/${id}/alerts`, { emails });
  await settled(stack);
  expect(mailAbout(host).map(({ to }) => to)).toEqual([['soc@team.example']]);
}, 90_000);

test('an honest page is not phishing by its name, and a site that a name redirects to gets no case', async () => {
  const id = await addBrand('Haldwick', 'haldwick.example');
  const [named, forwarder] = ['secure-login.ha1dwick.top', 'haldwick-help.example'];
  stack.serve(named, { '*': SHOP }, { registration: { ageDays: 1 }, certificate: 'self-signed' });
  stack.serve(forwarder, { '*': redirect('https://bakery.example/') });
  await sendNames(`${named}\n${forwarder}`);
  await settled(stack);
  expect(await finds(id, named)).toMatchObject({ verdict: 'malicious', state: 'live' });
  const row = await finds(id, forwarder);
  expect(row).toMatchObject({ state: 'live', forwardsTo: 'bakery.example' });
  expect((await operator.post(`/lookalikes/${row.id}/takedown`)).status).toBe(409);

  await operator.post(`/lookalikes/${row.id}/mark`, { mark: 'ignored' });
  await operator.post(`/brands/${id}`, {
    names: [{ text: 'Haldwick' }, { text: 'Haldwick Savings' }],
  });
  for (let runs = 0; runs < 2; runs += 1) await runJob(stack, 'order_lookalike_scans');
  expect([await scansOf(named), await scansOf(forwarder)].map(({ length }) => length)).toEqual([
    2, 1,
  ]);
}, 90_000);

test('a recipient that is refused is shown on the brand', async () => {
  const id = await addBrand('Tarnwick', 'tarnwick.example');
  await operator.post(`/brands/${id}/alerts`, { telegramChatIds: ['404'] });
  stack.serve('tarnwick-login.example', { '*': COPY });
  await sendNames('tarnwick-login.example');
  const problem = await eventually(async () => (await status(id)).alerts.problem);
  expect(problem).toMatch(/404 was not delivered.*chat not found/);
  expect((await operator.post(`/brands/${id}/alerts`, { emails: ['nobody'] })).status).toBe(400);
}, 60_000);

test('a name with no address is scanned once it has one, unless it is marked', async () => {
  const id = await addBrand('Fernhollow', 'fernhollow.example');
  const child = spawnProduct(['names', '-'], stack.settings);
  child.stdin.end('domain\nfernhollow-help.example\nfernhollow-jobs.example\nbakery.example\n');
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect(output).toContain('Names read: 3. Look-alikes: 2.');
  await settled(stack);
  const jobs = await finds(id, 'fernhollow-jobs.example');
  expect(jobs).toMatchObject({ state: 'parked', scanId: null, source: 'file' });
  expect((await operator.post(`/lookalikes/${jobs.id}/takedown`)).status).toBe(409);

  await operator.post(`/lookalikes/${jobs.id}/mark`, { mark: 'ours' });
  for (const word of ['help', 'jobs']) stack.serve(`fernhollow-${word}.example`, { '*': PARKED });
  await sweep(id);
  expect(await scansOf('fernhollow-help.example')).toHaveLength(1);
  expect(await scansOf('fernhollow-jobs.example')).toEqual([]);
  expect(await statesOf(id)).toMatchObject({ 'fernhollow-jobs.example': 'ours' });
}, 90_000);

test('hits beyond the budget wait, and the best goes first', async () => {
  const id = await addBrand('Mossgate', 'mossgate.example');
  await settled(stack);
  const spend = async (used) => {
    const { resetsAt } = accountOf('watch', new Date());
    await stack
      .db('scan_credits')
      .insert({ client: 'watch', resets_at: resetsAt, used })
      .onConflict(['resets_at', 'client'])
      .merge();
  };
  await spend(500);
  for (const label of ['mossgatex', 'm0ssgate']) stack.serve(`${label}.example`, { '*': PARKED });
  await sweep(id);
  expect((await list(id)).counts).toEqual({ waiting: 2 });

  await spend(499);
  await runJob(stack, 'order_lookalike_scans');
  expect(await statesOf(id)).toEqual({
    'm0ssgate.example': 'parked',
    'mossgatex.example': 'waiting',
  });
  await spend(0);
}, 60_000);

test('a file with no names is refused', async () => {
  expect(await (await sendNames('<b>hello</b>')).json()).toMatchObject({ code: 'no_names' });
});
