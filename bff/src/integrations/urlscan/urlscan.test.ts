import { createHash, randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { answer, page, redirect } from '../../../lab/site';
import { CAMPAIGN_BOT } from '../../../lab/sites/campaign';
import { createDatabase } from '../../../testing/database';
import { eventually } from '../../../testing/eventually';
import { makeKey } from '../../../testing/keys';
import { listingOf, runJob, settled } from '../../../testing/lists';
import { useStack } from '../../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../../testing/takedown';
import { sourceOf } from '../../../testing/vendors';
import { presentHits } from './hits';

const stack = useStack(() => ({ OPERATOR_TOKEN, URLSCAN_API_KEY: '', VIRUSTOTAL_API_KEY: '' }));
const PHISH = 'https://paypal-account-verify.example/';

function clientOf(key, api = stack) {
  const headers = key ? { 'API-Key': key } : {};
  const get = (path, method = 'GET') => api.get(path, { method, headers, redirect: 'manual' });
  const json = async (path) => (await get(path)).json();
  const submit = (url, options = {}) =>
    api.post('/api/v1/scan/', { url: stack.lab.link(url), ...options }, headers);
  const wait = async ({ uuid }) => {
    await eventually(async () => (await get(`/api/v1/result/${uuid}/`, 'HEAD')).status === 200);
    return json(`/api/v1/result/${uuid}/`);
  };
  const scan = async (url, options?) => wait(await (await submit(url, options)).json());
  return { get, json, submit, wait, scan };
}
const newClient = async (role = 'scanner', fields = {}) =>
  clientOf((await makeKey(stack, role, fields)).key);
const limitsIn = ({ headers }) =>
  Object.fromEntries(
    [...headers].flatMap(([name, value]) =>
      name.startsWith('x-rate-limit-') ? [[name.slice('x-rate-limit-'.length), value]] : [],
    ),
  );

test('a client scans, waits, and reads the result, the screenshot and the DOM', async () => {
  const client = await newClient();
  const reply = await client.submit(PHISH, { visibility: 'public', country: 'US' });
  const accepted = await reply.json();
  const { uuid } = accepted;
  expect([reply.status, accepted]).toEqual([
    200,
    {
      message: 'Submission successful',
      uuid,
      result: `${stack.product.url}/result/${uuid}/`,
      api: `${stack.product.url}/api/v1/result/${uuid}/`,
      visibility: 'public',
      options: {},
      url: stack.lab.link(PHISH),
      country: 'us',
      notes: [],
    },
  ]);
  expect(await client.json(`/api/v1/result/${uuid}/`)).toMatchObject({
    status: 404,
    message: 'Scan is not finished yet.',
  });

  const result = await client.wait(accepted);
  const report = await stack.json(`/api/scan/${result.phishdown.id}`);
  expect(result).toMatchObject({
    task: { uuid, url: accepted.url, time: report.createdAt, reportURL: accepted.result },
    page: {
      domain: 'paypal-account-verify.example',
      title: 'Log in to your PayPal account',
      status: '200',
      mimeType: 'text/html',
      ip: report.domainInfo.ip[0],
      asn: `AS${report.domainInfo.network.asn}`,
      tlsIssuer: report.domainInfo.sslInfo.issuer,
    },
    lists: { asns: [String(report.domainInfo.network.asn)] },
    verdicts: {
      overall: { malicious: true, score: report.maliciousScore, brands: ['PayPal'] },
      urlscan: { hasVerdicts: true, brands: [{ name: 'PayPal' }] },
    },
  });
  expect(result.data.requests[0]).toMatchObject({
    request: { type: 'Document', request: { url: accepted.url } },
    response: { hash: result.lists.hashes[0], response: { status: 200 } },
  });
  expect(JSON.stringify(result)).not.toMatch(/":null|"Unknown"/);
  expect(await clientOf(null).json(`/api/v1/result/${uuid.toUpperCase()}`)).toEqual(result);

  const screenshot = await fetch(result.task.screenshotURL);
  expect(screenshot.headers.get('content-type')).toBe('image/png');
  expect((await sharp(Buffer.from(await screenshot.arrayBuffer())).metadata()).format).toBe('png');
  const dom = await fetch(result.task.domURL);
  expect(dom.headers.get('content-type')).toMatch(/^text\/plain/);
  expect(await dom.text()).toContain('<h1>PayPal</h1>');
  expect((await client.get(`/result/${uuid}/`)).headers.get('location')).toBe(`/scan/${report.id}`);

  await takedownsOf(stack).operator.post(`/scans/${report.id}/review`, {
    verdict: 'clean',
    scope: 'page',
  });
  expect((await client.wait(accepted)).verdicts.overall).toMatchObject({
    malicious: false,
    score: 0,
    brands: [],
  });
});

test('an unlisted scan is private, and neither its UUID nor a hash opens it', async () => {
  const script = `const bot = '${CAMPAIGN_BOT.id}:${CAMPAIGN_BOT.secret}', to = 'pat@corp.example';`;
  const sha256 = createHash('sha256').update(script).digest('hex');
  stack.serve('minutes.example', {
    '/': redirect('https://minutes.example/in?email=pat@corp.example'),
    '/in': page('Minutes', '<p>For pat@corp.example</p><script src="/app.js"></script>'),
    '/app.js': answer(200, { 'content-type': 'text/javascript' }, script),
  });
  const [maker, other, analyst] = [
    await newClient(),
    await newClient(),
    await newClient('analyst'),
  ];
  const options = { visibility: 'unlisted', customagent: 'iPhone', referer: 'x', tags: ['a'] };
  const accepted = await (await maker.submit('https://minutes.example/', options)).json();
  expect(accepted.visibility).toBe('private');
  expect(accepted.notes.join()).toMatch(/is private.*Android phone.*left out.*Tags/);
  const result = await maker.wait(accepted);
  expect(result.lists.hashes).toContain(sha256);
  expect(JSON.stringify(result)).not.toContain('pat@corp');

  const pathsOf = (uuid, hash) => [
    `/api/v1/result/${uuid}/`,
    `/screenshots/${uuid}.png`,
    `/dom/${uuid}/`,
    `/result/${uuid}/`,
    `/responses/${hash}/`,
  ];
  const answersTo = (client, paths) => Promise.all(paths.map(client.json));
  const missing = await answersTo(other, pathsOf(randomUUID(), '0'.repeat(64)));
  expect(missing[0]).toMatchObject({ status: 404, message: expect.stringMatching(/No such scan/) });
  const checkReaders = async () => {
    for (const stranger of [other, clientOf(null)])
      expect(await answersTo(stranger, pathsOf(accepted.uuid, sha256))).toEqual(missing);
    for (const reader of [maker, analyst]) {
      const body = await reader.get(`/responses/${sha256}/`);
      expect(body.headers.get('content-type')).toMatch(/^text\/plain/);
      const texts =
        (await body.text()) + (await (await reader.get(`/dom/${accepted.uuid}`)).text());
      expect(texts).toMatch(/^const bot.*<title>Minutes/s);
      expect(texts).not.toMatch(new RegExp(`pat@corp|${CAMPAIGN_BOT.secret}`));
    }
  };
  await settled(stack);
  await checkReaders();
  const totalFor = async (client) =>
    (await client.json('/api/v1/search/?q=page.title:minutes')).total;
  expect([await totalFor(maker), await totalFor(other)]).toEqual([1, 0]);
  // As it is just after the scan, before it has been indexed.
  await stack.db('search_scans').where({ scan_id: result.phishdown.id }).delete();
  await stack.db('search_terms').whereLike('term', `%${sha256}%`).delete();
  await checkReaders();
});

test('a page that did not load has a result, which does not pass for clean', async () => {
  const result = await (await newClient()).scan('https://nowhere.example/', { public: 'off' });

  expect(result.task.visibility).toBe('private');
  expect(result.task.screenshotURL).toBeUndefined();
  expect(Object.keys(result.page)).toEqual(['url', 'domain', 'apexDomain']);
  expect(result.verdicts.overall).toMatchObject({ malicious: false, hasVerdicts: false });
  expect(result.data.requests[0].response.failed.errorText).toMatch(/\w/);
  expect(result.phishdown.verdict).toBe('inconclusive');
});

test("a search is paged by its sort values, and an older scan's derived UUID opens only a public one", async () => {
  const client = await newClient('analyst');
  const scanned = [];
  for (const name of ['a', 'b', 'c'])
    scanned.unshift(await client.scan(`https://${name}.paged.example/`));
  const secret = await stack.visit('https://d.paged.example/', { visibility: 'private' });
  await settled(stack);
  const search = `/api/v1/search/?size=2&q=${encodeURIComponent('page.domain:paged.example AND date:>now-7d')}`;
  const first = await client.json(search);
  const last = await client.json(`${search}&search_after=${first.results[1].sort.join()}`);

  expect([first, last]).toMatchObject([
    { total: 3, has_more: true },
    { total: 3, has_more: false },
  ]);
  expect([...first.results, ...last.results]).toMatchObject(
    scanned.map(({ task: { uuid, url }, page }) => ({ _id: uuid, task: { url }, page })),
  );
  const uncounted = { items: [], total: 500, isTotalCapped: true, nextCursor: '1' };
  expect(presentHits(uncounted, '', 0).total).toBe(10_000);

  const { id } = scanned[0].phishdown;
  await stack.db('scans').whereIn('id', [id, secret.id]).update({ uuid: null });
  await runJob(stack, 'index_scan', { scanId: id });
  const statusOf = async (scan) =>
    (await client.get(`/api/v1/result/${(await stack.finished(scan)).uuid}/`)).status;
  expect([await statusOf({ id }), await statusOf(secret)]).toEqual([200, 404]);
});

test('quotas and their refusal come in the fields and headers that clients read', async () => {
  const client = await newClient('scanner', { dailyScans: 1 });
  const submit = () => client.submit('https://nowhere.example/', { visibility: 'unlisted' });
  const [accepted, refused] = [await submit(), await submit()];
  const { day } = (await client.json('/api/v1/quotas')).limits.private;

  expect(day).toMatchObject({ limit: 1, used: 1, remaining: 0 });
  expect([accepted.status, refused.status]).toEqual([200, 429]);
  expect((await refused.json()).message).toContain('credits');
  for (const reply of [accepted, refused])
    expect(limitsIn(reply)).toEqual({
      scope: 'user',
      action: 'unlisted',
      window: 'day',
      limit: '1',
      remaining: '0',
      reset: day.reset,
      'reset-after': expect.stringMatching(/^[1-9]\d*$/),
    });
  expect(await client.json('/api/v1/availableCountries/')).toEqual({ countries: ['us'] });
  expect((await client.json('/api/v1/userAgents')).userAgents).toHaveLength(2);
});

test('every error has a message', async () => {
  const { key } = await makeKey(stack, 'scanner');
  const client = clientOf(key);
  const send = (body, type) =>
    stack.get('/api/v1/scan', {
      method: 'POST',
      body,
      headers: { 'API-Key': key, 'content-type': type },
    });
  const faults = [
    [clientOf(null).submit(PHISH), 401, /API-Key/],
    [clientOf(randomUUID()).get('/api/v1/search/'), 401, /neither an API key/],
    [send('{', 'application/json'), 400, /JSON/],
    [send('{}', 'application/json'), 400, /url is required/],
    [send('url=a', 'text/plain'), 415, /JSON/],
    [client.submit(PHISH, { visibility: 'secret' }), 400, /public, unlisted, private/],
    [client.submit(PHISH, { country: 'de' }), 400, /choices are: us/],
    [client.get('/api/v1/search/?q=page.ptr:x'), 400, /no field "page.ptr"/],
    [client.get('/api/v1/search/?size=10001'), 400, /10,000/],
    [client.get('/api/v1/search/?search_after=x'), 400, /sort values/],
    [client.get('/api/v1/search/?datasource=files'), 400, /scans/],
    [client.get('/api/v1/hostname/a.example'), 404, /nothing at this address/],
    [client.get('/dom/1/'), 404, /No such scan/],
  ];
  for (const [asked, status, message] of faults) {
    const reply = await asked;
    expect(reply.headers.get('content-type')).toMatch(/^application\/json/);
    expect(await reply.json()).toMatchObject({ status, message: expect.stringMatching(message) });
  }
});

test('our own urlscan.io client takes this installation for urlscan.io', async () => {
  const { key } = await makeKey(stack, 'scanner');
  const database = await createDatabase(process.env.TEST_MIGRATED_DATABASE);
  const { output } = await listingOf(stack)
    .command(['scan', stack.lab.link('https://wallet-restore.example/'), '--json'], {
      DATABASE_URL: database.url,
      URLSCAN_URL: stack.product.url,
      URLSCAN_API_KEY: key,
    })
    .finally(() => database.drop());
  const scan = JSON.parse(output);

  expect(sourceOf(scan, 'urlscan')).toMatchObject({
    outcome: 'found',
    detail: 'It calls the page malicious.',
  });
  expect((await clientOf(key).get(new URL(scan.urlscanUrl).pathname)).status).toBe(302);
}, 120_000);

describe('for an address that is not exempt', () => {
  const limited = useStack(() => ({ RATE_LIMIT_EXEMPT_CIDRS: '' }));

  test("the shared rate limit refuses with urlscan.io's headers, also outside /api", async () => {
    const client = clientOf(null, limited);
    await client.get('/api/v1/userAgents');
    await limited.db('rate_limits').update({ points: 5000 });
    for (const path of [`/screenshots/${randomUUID()}.png`, '/dom/a/', '/responses/a/'])
      expect((await clientOf('wrong', limited).get(path)).status).toBe(429);

    for (const [path, action] of [
      ['/api/v1/search/', 'search'],
      [`/screenshots/${randomUUID()}.png`, 'retrieve'],
    ]) {
      const reply = await client.get(path);
      expect(await reply.json()).toMatchObject({
        status: 429,
        message: expect.stringMatching(/Too many/),
      });
      expect(limitsIn(reply)).toEqual({
        scope: 'ip-address',
        action,
        remaining: '0',
        reset: expect.stringMatching(/T\d\d:\d\d:\d\d\.\d{3}Z$/),
        'reset-after': reply.headers.get('retry-after'),
      });
    }
  });
});
