import { campaignSchema, campaignsSchema } from '@phishdown/contract';
import { answer, page } from '../../lab/site';
import { CAMPAIGN_BOT, CAMPAIGN_URLS } from '../../lab/sites/campaign';
import { kitPage } from '../../lab/sites/kits';
import { findingIds } from '../../testing/api';
import { bearer, makeKey } from '../../testing/keys';
import { runJob, settled } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../testing/takedown';

const FINDING = 'convicted-kit-parts';
const ANALYST = bearer(OPERATOR_TOKEN);
const UNKNOWN_BRAND = 'Tarnwick Mutual';

const stack = useStack((lab) => withTakedowns(lab));
const { file, operator } = takedownsOf(stack);

let seed = 0;

/** Scans a page, and waits for all that follows. */
async function scan(host, html, { headers = {}, ...options } = {}) {
  if (html) stack.serve(host, { '*': html });
  const request = { url: stack.lab.link(`http://${host}/in/`), userAgent: 'desktop', ...options };
  const done = await stack.finished(await (await stack.post('/api/scan', request, headers)).json());
  await settled(stack);
  return done;
}
const scanKit = (host, kit, copy = {}, options = {}) =>
  scan(host, kitPage(kit, { seed: ++seed, ...copy }), options);
const reread = ({ id, accessKey }, headers = {}) =>
  stack.json(`/api/scan/${id}?key=${accessKey ?? ''}`, { headers });
const findingOf = ({ threatIndicators }) => threatIndicators.find(({ id }) => id === FINDING);
const campaign = async (id, headers = {}) =>
  campaignSchema.parse(await stack.json(`/api/campaigns/${id}`, { headers }));
const list = async (q, headers = {}) =>
  campaignsSchema.parse(await stack.json(`/api/campaigns?q=${encodeURIComponent(q)}`, { headers }));
const domainsOf = ({ sites }) => sites.map(({ domain }) => domain).sort();
const statusOf = async (id, headers = {}) =>
  (await stack.get(`/api/campaigns/${id}`, { headers })).status;

test("the demo's six sites, scanned at once, are one campaign that is taken down together", async () => {
  const scans = await Promise.all(CAMPAIGN_URLS.map((url) => stack.visit(url)));
  // Their chat bot may weigh more, but it says less to a visitor.
  for (const { summary } of scans) expect(summary).toMatch(/^The page poses as (PayPal|Microsoft)/);
  await settled(stack);
  const ids = await Promise.all(scans.map(async (each) => (await reread(each)).campaignId));
  const found = await campaign(ids[0]);
  expect(ids).toEqual(ids.map(() => found.id));
  expect(found).toMatchObject({
    siteCount: 6,
    sitesUp: 6,
    destinations: [{ query: `bot:telegram-${CAMPAIGN_BOT.id}`, sites: 6 }],
    registrars: [{ sites: 3 }, { sites: 3 }],
  });
  for (const { reasons } of found.sites) expect(reasons.join()).toMatch(/chat bot.*script/);
  expect(JSON.stringify(found)).not.toContain(CAMPAIGN_BOT.secret);
  expect((await list('BLUEFINCH-studio[.]example')).items).toMatchObject([{ id: found.id }]);

  const [gone, ...live] = found.sites;
  stack.serve(gone.domain, { '*': answer(404, {}, 'Not Found') });
  await stack.scan(gone.url);
  await settled(stack);
  const path = `/campaigns/${found.id}/takedown`;
  expect((await stack.post(`/api/operator${path}`, {})).status).toBe(401);
  const unconfirmed = await (await operator.post(path, { domains: [gone.domain] })).json();
  expect(unconfirmed.opened).toEqual([]);
  expect(unconfirmed.skipped.filter(({ reason }) => reason.includes('confirmed'))).toHaveLength(
    live.length,
  );
  const { opened, skipped } = await (await operator.post(path)).json();
  expect(domainsOf({ sites: opened })).toEqual(domainsOf({ sites: live }));
  expect(skipped).toEqual([{ domain: gone.domain, reason: expect.stringContaining('down') }]);
  await settled(stack);

  const [{ domain, caseId }] = opened;
  stack.serve(domain, { '*': answer(404, {}, 'Not Found') });
  await runJob(stack, 'check_case', { caseId });
  const after = await campaign(found.id);
  const siteIn = ({ sites }) => sites.find((site) => site.domain === domain);
  expect(after.sitesUp).toBe(4);
  expect(siteIn(after)).toMatchObject({ state: 'down', caseStatus: 'submitted', caseId: null });
  expect((await stack.json(`/api/hosts/${domain}`)).cases).toMatchObject([{ status: 'submitted' }]);
  expect(siteIn(await campaign(found.id, ANALYST)).caseId).toBe(caseId);
  expect(after.timeline.filter((event) => event.domain === domain).map(({ kind }) => kind)).toEqual(
    ['seen', 'notified', 'down'],
  );
}, 240_000);

test('a conviction lifts the sites before and after it, until it is taken back', async () => {
  const quiet = { brand: UNKNOWN_BRAND };
  const before = await scanKit('q1.example', 'twice', quiet);
  expect(before.maliciousScore).toBeLessThan(50);
  const convicted = await scanKit('paypal-webmail.example', 'twice');
  const after = await scanKit('q2.example', 'twice', quiet);
  expect(findingIds(after)).toContain(FINDING);

  const { campaignId } = await reread(convicted);
  for (const lifted of [await reread(before), await reread(after)]) {
    expect(lifted).toMatchObject({ verdict: 'malicious', campaignId });
    expect(findingOf(lifted).campaignId).toBe(campaignId);
  }
  // Two scans of one site may end in either order.
  const again = await scan('q2.example');
  await stack.db('kit_scans').where({ scan_id: after.id }).update({ scanned_at: new Date() });
  expect((await campaign(campaignId)).sites).toContainEqual(
    expect.objectContaining({ scanId: again.id, state: 'up' }),
  );
  const visitors = await scanKit('q3.example', 'twice', quiet, { visibility: 'private' });
  expect(findingOf(visitors).campaignId).toBe(campaignId);
  expect((await reread(visitors, ANALYST)).campaignId).toBeNull();
  expect((await campaign(campaignId, ANALYST)).siteCount).toBe(3);

  // The two that are left were malicious only through the finding, so neither holds the other up.
  await operator.post(`/scans/${convicted.id}/review`, { verdict: 'clean', scope: 'host' });
  await settled(stack);
  expect(await statusOf(campaignId, ANALYST)).toBe(404);
  for (const released of [await reread(before), await reread(after)]) {
    expect(findingOf(released)).toBeUndefined();
    expect(released.campaignId).toBeNull();
  }
  expect((await reread(before)).maliciousScore).toBe(before.maliciousScore);
}, 120_000);

test('the honest page that a kit copies, script and form target included, is left alone', async () => {
  const original = page(
    'Heronsgate Savings',
    `<h1>Heronsgate Savings</h1><p>Sign in to see your balance, move money and read your letters.</p>
    <form method="post" action="https://forms.vendor.example/h/81"><input name="email"><input name="password" type="password"></form>
    <script>document.forms[0].addEventListener('submit', async (event) => {
      event.preventDefault();
      const reply = await fetch('https://forms.vendor.example/h/81', { method: 'POST', body: new FormData(event.target) });
      if (reply.ok) location.assign('/home'); else document.querySelector('p').textContent = await reply.text();
    });</script>`,
  );
  const copy = original.replaceAll('Heronsgate Savings', 'PayPal');
  const copies = [
    await scan('paypal-copy.example', copy),
    await scan('paypal-copy2.example', copy),
  ];
  const honest = await reread(await scan('heronsgate.example', original));
  const { campaignId } = await reread(copies[0]);
  expect(domainsOf(await campaign(campaignId))).toEqual([
    'paypal-copy.example',
    'paypal-copy2.example',
  ]);
  expect([findingOf(honest), honest.campaignId]).toEqual([undefined, null]);

  // Now that the parts are known to be honest, they count against nobody.
  expect(findingOf(copies[1])).toBeDefined();
  const nameless = await scan('q4.example', original.replaceAll('Heronsgate Savings', 'Members'));
  expect(findingOf(nameless)).toBeUndefined();
}, 120_000);

test('nothing gives a private scan away', async () => {
  const [maker, other] = [await makeKey(stack, 'scanner'), await makeKey(stack, 'scanner')];
  const secretly = { visibility: 'private', headers: maker.headers };
  await scanKit('netflix-visitor.example', 'drop', { brand: 'Netflix' }, { visibility: 'private' });
  await scanKit('netflix-hidden.example', 'drop', { brand: 'Netflix' }, secretly);
  const quiet = await scanKit('q5.example', 'drop', { brand: UNKNOWN_BRAND });
  expect(findingOf(await reread(quiet))).toBeUndefined();
  await operator.post(`/scans/${quiet.id}/review`, { verdict: 'clean', scope: 'host' });

  const first = await scanKit('paypal-open.example', 'drop');
  const { campaignId: id } = await reread(first, ANALYST);
  await operator.post(`/campaigns/${id}/name`, { name: 'Found on netflix-hidden' });
  for (const headers of [ANALYST, maker.headers])
    expect(domainsOf(await campaign(id, headers))).toEqual([
      'netflix-hidden.example',
      'paypal-open.example',
    ]);
  for (const headers of [{}, other.headers]) {
    const report = await reread(first, headers);
    expect([report.campaignId, findingOf(report)]).toEqual([null, undefined]);
    expect(await statusOf(id, headers)).toBe(404);
    expect((await list('paypal-open', headers)).total).toBe(0);
  }

  const { url } = await scanKit('paypal-open2.example', 'drop');
  const visitors = await scan('paypal-open2.example', null, { visibility: 'private' });
  await file({ url, scanId: visitors.id, accessKey: visitors.accessKey });
  await settled(stack);
  const casesFor = async (headers) => [
    (await campaign(id, headers)).sites.filter(({ caseStatus }) => caseStatus).length,
    (await stack.json('/api/hosts/paypal-open2.example', { headers })).cases.length,
  ];
  expect([await casesFor({}), await casesFor(ANALYST)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
  for (const headers of [{}, other.headers]) {
    const shown = [await campaign(id, headers), await list('paypal-open', headers)];
    expect(shown).toMatchObject([{ siteCount: 2 }, { total: 1, items: [{ siteCount: 2 }] }]);
    expect(JSON.stringify(shown)).not.toMatch(/netflix/i);
    expect((await list('netflix', headers)).total).toBe(0);
  }
  expect(await list('netflix', ANALYST)).toMatchObject({
    items: [{ name: 'Found on netflix-hidden', siteCount: 3 }],
  });
}, 120_000);

test('a name, a merge and a split last, and an appeal removes a site', async () => {
  const hosts = (kit) => [1, 2].map((at) => `paypal-${kit}${at}.example`);
  const grouped = async (kit) => {
    const scans = await Promise.all(hosts(kit).map((host) => scanKit(host, kit)));
    return (await reread(scans[0])).campaignId;
  };
  const [relay, plain] = [await grouped('relay'), await grouped('plain')];
  expect(plain).not.toBe(relay);

  // Scans from before the feature have no rows, and get them in the background.
  await stack.db('kit_scans').whereIn('site', hosts('plain').slice(1)).delete();
  await runJob(stack, 'read_older_kits', { afterId: 0 });
  expect(domainsOf(await campaign(plain))).toEqual(hosts('plain'));

  const act = (id, action, body) => operator.post(`/campaigns/${id}/${action}`, body);
  await act(relay, 'name', { name: 'Voicemail' });
  await act(relay, 'merge', { campaignIds: [plain] });
  expect(await campaign(plain)).toMatchObject({ id: relay, name: 'Voicemail', siteCount: 4 });
  expect((await act(relay, 'merge', { campaignIds: [plain] })).status).toBe(400);
  expect((await act(relay, 'split', { domains: ['elsewhere.example'] })).status).toBe(400);

  const domains = ['PAYPAL-relay2[.]example', 'paypal-plain2.example'];
  const split = await (await act(relay, 'split', { domains, name: 'Seconds' })).json();
  await scanKit('paypal-relay2.example', 'relay');
  await scanKit('paypal-relay3.example', 'relay');
  expect(domainsOf(await campaign(split.id))).toEqual([
    'paypal-plain2.example',
    'paypal-relay2.example',
  ]);
  expect(await campaign(relay)).toMatchObject({ name: 'Voicemail', siteCount: 3 });
  const { items } = await operator.get('/actions');
  expect(items.slice(0, 3).map(({ action }) => action)).toEqual([
    'split campaign',
    'merge campaigns',
    'name campaign',
  ]);

  const appeal = { url: 'paypal-relay1.example', reason: 'It has been cleaned.' };
  const { appealId } = await (await stack.post('/api/appeal', appeal)).json();
  await operator.post(`/appeals/${appealId}/approve`);
  await settled(stack);
  expect(domainsOf(await campaign(relay, ANALYST))).toEqual(['paypal-plain1.example']);
  expect(await statusOf(relay)).toBe(404);
  expect(domainsOf(await campaign(split.id))).toContain('paypal-relay3.example');
}, 120_000);
