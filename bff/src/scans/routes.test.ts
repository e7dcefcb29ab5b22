import { problemSchema, scannerInfoSchema } from '@phishdown/contract';
import { BAKERY } from '../../lab/sites/honest';
import { findingIds } from '../../testing/api';
import { eventually } from '../../testing/eventually';
import { settled } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { accountOf, FREE_REFUSALS } from '../access/credits';

const stack = useStack(() => ({ SCAN_CREDITS: '3', TRUST_PROXY: '1' }));
beforeEach(async () => {
  await settled(stack);
  await stack.db('scan_credits').delete();
});

const bakery = () => stack.lab.link('https://bakery.example/');
const from = (client) => ({ 'x-forwarded-for': client });
const remaining = async (headers = {}) =>
  scannerInfoSchema.parse(await stack.json('/api/scanner', { headers })).credits.remaining;

describe('input', () => {
  test('a URL alone is enough', async () => {
    const response = await stack.post('/api/scan', { url: bakery() });
    expect(response.status).toBe(201);
    const scan = await response.json();
    expect(scan).toMatchObject({
      status: 'pending',
      userAgent: 'random',
      referrer: 'none',
      visibility: 'public',
    });
    expect(scan).not.toHaveProperty('accessKey');
    expect((await stack.finished(scan)).verdict).toBe('clean');
  });

  test('a defanged address is scanned as the real one', async () => {
    const scan = await stack.scan(bakery().replace('https://', 'hxxps[://]').replace('.', '[.]'));
    expect(scan).toMatchObject({ url: bakery(), verdict: 'clean' });
  });

  test('a user name that poses as the host is a finding', async () => {
    const scan = await stack.visit('https://bank.example@bakery.example/');
    expect(scan).toMatchObject({
      host: { name: 'bakery.example' },
      visibility: 'public',
      cause: null,
    });
    expect(findingIds(scan)).toContain('host-disguised-by-user-name');
  });

  test('a Unicode name and its punycode are one host, shown both ways', async () => {
    const { port } = new URL(bakery());
    for (const name of ['bänk.example', 'xn--bnk-qla.example']) {
      const scan = await stack.scan(`${name}:${port}`);
      expect(scan.host).toEqual({
        name: 'xn--bnk-qla.example',
        unicode: 'bänk.example',
        domain: 'xn--bnk-qla.example',
      });
      expect(scan.domainInfo.pageTitle).toBe('Millbrook Bakery');
    }
  });

  test.each([
    ['{}', 400, 'invalid_url', 'url is required'],
    ['{"url":"javascript:alert(1)"}', 400, 'invalid_url', 'Only http and https'],
    [`{"url":"https://a.example/${'a'.repeat(8200)}"}`, 400, 'invalid_url', '8,192'],
    [
      '{"url":"a.example","userAgent":"tv","visibility":1}',
      400,
      'invalid_request',
      'one of random, desktop, mobile. visibility must be text',
    ],
    ['[]', 400, 'invalid_request', 'must be a JSON object'],
    ['{"url":', 400, 'invalid_json', 'not a valid JSON'],
    [`{"url":"${'a'.repeat(70_000)}"}`, 413, 'body_too_large', '64 kB'],
  ])('bad body %#: a clear problem that costs no credit', async (body, status, code, detail) => {
    const response = await stack.get('/api/scan', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    expect([response.status, response.headers.get('content-type')]).toEqual([
      status,
      'application/problem+json',
    ]);
    expect(problemSchema.parse(await response.json())).toMatchObject({
      status,
      code,
      detail: expect.stringContaining(detail),
    });
    expect(await remaining()).toBe(3);
  });

  test.each([
    ['POST', '/api/scan', 415],
    ['DELETE', '/api/scan/1', 405],
    ['GET', '/api/scan/abc', 400],
    ['GET', '/api/scan/99999999999999999999', 404],
    ['GET', '/api/nothing', 404],
    ['GET', '/remotes/mfe-scanner/..%2F..%2Fpackage.json', 403],
    ['GET', '/assets/missing.js', 404],
  ])('%s %s answers %i', async (method, path, status) => {
    expect(
      await stack.json(path, { method, body: method === 'POST' ? 'url=a.example' : undefined }),
    ).toMatchObject({ status });
  });
});

describe('private scans', () => {
  test('answer like a missing scan without their key', async () => {
    const scan = await stack.scan(bakery(), { visibility: 'Private' });
    expect(scan).toMatchObject({ visibility: 'private', privateReason: null });
    const missing = await stack.json('/api/scan/999999');
    for (const part of ['', '/events', '/screenshot', '/dom']) {
      expect(await stack.json(`/api/scan/${scan.id}${part}`)).toEqual(missing);
      expect(await stack.json(`/api/scan/${scan.id}${part}?key=wrong`)).toEqual(missing);
    }
    expect((await stack.get(scan.screenshotUrl)).status).toBe(200);
    expect((await stack.get(scan.capture.domUrl)).status).toBe(200);
  });

  test('a URL with secrets is visited as given, privately, and says why', async () => {
    stack.serve('app.example', { '/reset': BAKERY });
    const path = '/reset?token=abc123def456&u=pat@mail.example';
    const scan = await stack.visit(`https://app.example${path}`, { visibility: 'public' });
    expect(scan).toMatchObject({
      visibility: 'private',
      privateReason: expect.stringContaining('token'),
    });
    expect(stack.requestsTo('app.example')[0].path).toBe(path);
    expect((await stack.get(`/api/scan/${scan.id}`)).status).toBe(404);
  });
});

describe('credits', () => {
  test('requests that race cannot overspend, and other clients keep theirs', async () => {
    const url = stack.lab.link('http://no-such-name.example/');
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => stack.post('/api/scan', { url }, from('2001:db8::1'))),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([
      201, 201, 201, 429, 429, 429, 429, 429,
    ]);
    const refused = replies.find(({ status }) => status === 429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await refused.json()).toMatchObject({ code: 'credits_spent' });
    expect(await remaining(from('2001:db8::2'))).toBe(0);
    expect(await remaining(from('192.0.2.9, 2001:db8::2'))).toBe(0);
    expect(await remaining(from('2001:db8:0:1::1'))).toBe(3);
  });

  test('a target that the guard refuses costs none, up to a limit', async () => {
    expect((await stack.scan('http://localhost/')).status).toBe('failed');
    expect(await remaining()).toBe(3);
    await stack.db('scan_credits').increment('refused', FREE_REFUSALS - 1);
    await stack.scan('http://localhost/');
    expect(await remaining()).toBe(2);
  });

  test.each([
    ['2026-03-01T03:59:59.999Z', '2026-03-01T04:00:00.000Z'],
    ['2026-03-01T04:00:00.000Z', '2026-03-02T04:00:00.000Z'],
    ['2026-12-31T23:00:00.000Z', '2027-01-01T04:00:00.000Z'],
  ])('at %s they reset at %s', (now, resetsAt) => {
    expect(accountOf('client', new Date(now)).resetsAt).toBe(resetsAt);
  });
});

describe('the job', () => {
  test('a scan whose job cannot be queued is not stored and costs nothing', async () => {
    const scans = () => stack.db('scans').count().first();
    const before = await scans();
    await stack.db.raw(
      'alter table graphile_worker._private_jobs add constraint closed check (false) not valid',
    );
    const response = await stack.post('/api/scan', { url: bakery() });
    await stack.db.raw('alter table graphile_worker._private_jobs drop constraint closed');
    expect(await response.json()).toMatchObject({ status: 500, code: 'internal_error' });
    expect(await scans()).toEqual(before);
    expect(await remaining()).toBe(3);
  });

  test('our own error is retried, then fails the scan and returns the credit', async () => {
    await stack.db.raw('alter table scan_pages add constraint closed check (false) not valid');
    const submitted = await stack.submit(bakery());
    await eventually(async () => {
      await stack.db.raw(
        "update graphile_worker._private_jobs set run_at = now() where locked_at is null; select pg_notify('jobs:insert', '')",
      );
      return (await stack.json(`/api/scan/${submitted.id}`)).status !== 'pending';
    });
    await stack.db.raw('alter table scan_pages drop constraint closed');
    expect(await stack.finished(submitted)).toMatchObject({
      status: 'failed',
      cause: { code: 'internal_error' },
    });
    expect(await remaining()).toBe(3);
  });

  test('events follow the scan to its end, and then there is a typical time', async () => {
    stack.serve('slow.example', {
      '/': ({ response }) => void setTimeout(() => response.end(BAKERY), 500),
    });
    const { id } = await stack.submit(stack.lab.link('http://slow.example/'));
    const response = await stack.get(`/api/scan/${id}/events`);
    expect(response.headers.get('content-type')).toContain('text/event-stream');
    const events = [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, data]) =>
      JSON.parse(data),
    );
    expect(events).toContainEqual({ status: 'pending', stage: 'capturing' });
    expect(events.at(-1)).toEqual({ status: 'completed', stage: 'done' });
    expect((await stack.json('/api/scanner')).typicalSeconds).toBeGreaterThan(0);
  });
});
