import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { spawnProduct } from '../../../lab/product';
import { BANK, PARKED } from '../../../lab/sites/bank';
import { paypalLogin } from '../../../lab/sites/phishing';
import { eventually } from '../../../testing/eventually';
import { bearer, makeKey } from '../../../testing/keys';
import { runJob, settled } from '../../../testing/lists';
import { watchOf } from '../../../testing/lookalikes';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../../testing/takedown';
import { accountOf } from '../../access/credits';

const stack = useStack((lab) => withTakedowns(lab, { WATCH_LOOKUPS_PER_SECOND: '5000' }));
const { operator, addBrand, sweep, list, statesOf, status, finds } = watchOf(stack);
const { mailAbout, chatOf } = takedownsOf(stack);
const headers = bearer(OPERATOR_TOKEN);
const COPY = paypalLogin('https://collect.example/gate.php');
const scansOf = (host) => stack.db('scans').where({ host }).pluck('id');
const sendNames = (body) => stack.get('/api/operator/names', { method: 'POST', headers, body });

test('a sweep finds the registered names, and tells them apart', async () => {
  const id = await addBrand(BANK.name, BANK.domain);
  await sweep(id);

  expect(await statesOf(id)).toMatchObject({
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
  const csv = await (await stack.get(`/api/operator/brands/${id}/lookalikes.csv`, { headers })).text();
  expect(csv).toContain('\r\nlarkfeildbank.example,,parked,');

  await stack.db('scans').update({ completed_at: new Date(Date.now() - 90 * 86_400_000) });
  await runJob(stack, 'forget_expired');
  const readers = [await makeKey(stack, 'analyst'), await makeKey(stack, 'scanner'), {}];
  const replies = await Promise.all(readers.map((key) => stack.get(parked.screenshotUrl, { headers: key.headers })));
  expect(replies.map((reply) => reply.status)).toEqual([200, 404, 404]);
}, 90_000);

test('a parked name that becomes a copy raises one alert, and can be taken down', async () => {
  const [id, host] = [await addBrand('Quillpay', 'quillpay.example'), 'quilpay.example'];
  stack.lab.telegram.write(71, '/start');
  stack.lab.smtp.refusals.set('gone@team.example', 550);
  const emails = ['soc@team.example', 'gone@team.example'];
  await operator.post(`/brands/${id}/alerts`, { emails, telegramChatIds: ['71'] });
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
}, 120_000);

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
    await stack.db('scan_credits').insert({ client: 'watch', resets_at: resetsAt, used }).onConflict(['resets_at', 'client']).merge();
  };
  await spend(500);
  for (const label of ['mossgatex', 'm0ssgate']) stack.serve(`${label}.example`, { '*': PARKED });
  await sweep(id);
  expect((await list(id)).counts).toEqual({ waiting: 2 });

  await spend(499);
  await runJob(stack, 'order_lookalike_scans');
  expect(await statesOf(id)).toEqual({ 'm0ssgate.example': 'parked', 'mossgatex.example': 'waiting' });
  await spend(0);
}, 60_000);

test('a file with no names is refused', async () => {
  expect(await (await sendNames('<b>hello</b>')).json()).toMatchObject({ code: 'no_names' });
});
