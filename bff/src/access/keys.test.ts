import { bearer, makeKey } from '../../testing/keys';
import { listingOf } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../testing/takedown';

const stack = useStack(() => ({ OPERATOR_TOKEN, SCAN_CREDITS: '1', TRUST_PROXY: '1' }));
const { operator } = takedownsOf(stack);
const bakery = () => stack.lab.link('https://bakery.example/');
const submit = (headers, options = {}) =>
  stack.post('/api/scan', { url: bakery(), ...options }, headers);
const memberWith = async (headers) => (await stack.json('/api/session', { headers })).member;

test('a key is shown once, stored as a hash, and sent in either header', async () => {
  const { key, name } = await makeKey(stack, 'Analyst ');

  expect(await memberWith(bearer(key))).toEqual({ name, role: 'analyst' });
  expect(await memberWith({ 'api-key': key })).toEqual({ name, role: 'analyst' });
  const kept = [
    await operator.get('/keys'),
    await stack.db('api_keys'),
    await stack.db('operator_actions'),
  ];
  expect(JSON.stringify(kept)).not.toContain(key.slice(3));
});

test('a name tells one key from all others in use', async () => {
  const { id } = await makeKey(stack, 'scanner', { name: 'Mail desk' });
  const statusOf = async (name) => (await operator.post('/keys', { name })).status;

  expect([await statusOf('MAIL DESK'), await statusOf('Operator'), await statusOf('a\nb')]).toEqual(
    [409, 409, 400],
  );
  await operator.post(`/keys/${id}/revoke`);
  expect(await statusOf('Mail desk')).toBe(201);
});

test('a key has a quota of its own, which a burst cannot pass, and the operator has none', async () => {
  const { id, headers } = await makeKey(stack, 'scanner', { dailyScans: 3 });
  const burst = await Promise.all(Array.from({ length: 8 }, () => submit(headers)));

  expect(burst.map(({ status }) => status).toSorted()).toEqual([
    201, 201, 201, 429, 429, 429, 429, 429,
  ]);
  const refused = Object.fromEntries(burst.find(({ status }) => status === 429).headers);
  expect(refused).toMatchObject({
    'ratelimit-limit': '3',
    'x-ratelimit-remaining': '0',
    'retry-after': refused['ratelimit-reset'],
  });
  expect((await operator.get('/keys')).items.find((key) => key.id === id).scansToday).toBe(3);
  expect((await submit()).headers.get('x-ratelimit-limit')).toBe('1');
  for (const turn of [1, 2])
    expect([turn, (await submit(bearer(OPERATOR_TOKEN))).status]).toEqual([turn, 201]);
});

test("a key's private scan is the team's, and a visitor's is nobody else's", async () => {
  const [maker, other, analyst] = [
    await makeKey(stack, 'scanner'),
    await makeKey(stack, 'scanner'),
    await makeKey(stack, 'analyst'),
  ];
  const privately = async (headers) =>
    stack.finished(await (await submit(headers, { visibility: 'private' })).json());
  const [teams, visitors] = [
    await privately(maker.headers),
    await privately({ 'x-forwarded-for': '192.0.2.9' }),
  ];
  const statuses = ({ id }, part) =>
    Promise.all(
      [{}, other.headers, maker.headers, analyst.headers, bearer(OPERATOR_TOKEN)].map(
        async (headers) => (await stack.get(`/api/scan/${id}${part}`, { headers })).status,
      ),
    );

  for (const part of ['', '/screenshot', '/dom', '/har', '/events']) {
    expect(await statuses(teams, part)).toEqual([404, 404, 200, 200, 200]);
    expect(await statuses(visitors, part)).toEqual([404, 404, 404, 404, 404]);
  }
  const openCase = async ({ id }) =>
    (await stack.post('/api/operator/cases', { scanId: id }, analyst.headers)).status;
  expect([await openCase(teams), await openCase(visitors)]).toEqual([200, 404]);
  expect((await operator.get('/actions')).items[0]).toMatchObject({
    action: 'open case',
    actor: analyst.name,
  });
});

test('a sign-in lasts until the browser signs out, the key is revoked or a week has passed', async () => {
  const { id, key, name } = await makeKey(stack, 'analyst');
  const signIn = async () => {
    const cookie = (await stack.post('/api/session', { key: ` ${key}\n` })).headers.get(
      'set-cookie',
    );
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(cookie).not.toContain(key);
    const headers = { cookie: cookie.split(';')[0] };
    expect((await memberWith(headers)).name).toBe(name);
    return headers;
  };

  const first = await signIn();
  expect((await submit({ ...first, 'sec-fetch-site': 'same-site' })).status).toBe(403);
  await stack.post('/api/session/end', {}, first);
  expect(await memberWith(first)).toBeNull();
  const second = await signIn();
  await stack.db('sign_ins').update({ expires_at: new Date(0) });
  expect(await memberWith(second)).toBeNull();
  const third = await signIn();
  await operator.post(`/keys/${id}/revoke`);
  expect(await memberWith(third)).toBeNull();
  expect(await (await submit(bearer(key))).json()).toMatchObject({
    status: 401,
    detail: 'That API key has been revoked.',
  });
});

test("someone's wrong guesses do not lock a named key out", async () => {
  const { headers } = await makeKey(stack, 'analyst');
  const from = { 'x-forwarded-for': '192.0.2.7' };
  for (let guess = 0; guess < 11; guess++)
    await stack.post('/api/session', { key: `guess${guess}` }, from);

  expect((await stack.post('/api/session', { key: OPERATOR_TOKEN }, from)).status).toBe(429);
  expect(await memberWith({ ...from, ...bearer(OPERATOR_TOKEN) })).toBeNull();
  expect(await memberWith({ ...from, ...headers })).not.toBeNull();
});

test('the command line makes, lists and revokes keys', async () => {
  const command = (...args) => listingOf(stack).command(['keys', ...args]);
  const key = (
    await command('create', 'Night shift', '--role', 'analyst', '--daily-scans', '2,500')
  ).output.trim();

  expect(await memberWith(bearer(key))).toEqual({ name: 'Night shift', role: 'analyst' });
  expect((await command('list')).output).toMatch(/Night shift +analyst +0\/2500/);
  expect((await command('revoke', 'night shift')).code).toBe(0);
  expect(await memberWith(bearer(key))).toBeNull();
  expect((await operator.get('/actions')).items[0]).toMatchObject({
    action: 'revoke key',
    client: 'command line',
  });
  expect((await command('revoke', 'nobody')).code).toBe(1);
});
