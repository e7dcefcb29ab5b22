import { queueSchema } from '@phishdown/contract';
import { page, redirect } from '../../../lab/site';
import { paypalLogin } from '../../../lab/sites/phishing';
import { findingIds } from '../../../testing/api';
import { makeKey } from '../../../testing/keys';
import { listingOf, runJob, settled, withList } from '../../../testing/lists';
import { FAKE_SHOP } from '../../../testing/pages';
import { useStack } from '../../../testing/stack';
import { takedownsOf, withTakedowns } from '../../../testing/takedown';
import { settled as vendorsAnswered } from '../../../testing/vendors';

const LURE = 'lure.example';
const LOGIN = page(
  'Members',
  `<p>Your account has been suspended. Sign in to the members' area of our rowing club.</p>
  <form method="post"><input name="email"><input name="password" type="password"></form>`,
);

const stack = useStack((lab) =>
  withTakedowns(lab, { ...lab.vendorSettings, ...withList(lab, [LURE]) }),
);
const { operator, report } = takedownsOf(stack);
const { imported, publish, isListed, command } = listingOf(stack);
beforeAll(imported);

const itemsOn = async (host) => {
  await settled(stack);
  const { items } = queueSchema.parse(await operator.get('/queue'));
  return items.filter(({ kind, target }) => kind === 'suspect' && target.startsWith(host));
};
const dismiss = ({ id }, headers) =>
  stack.post(`/api/operator/suspects/${id}/dismiss`, {}, headers);
const lastAction = async () => (await operator.get('/actions')).items[0];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);

/** A listed link gives the page that it leads to a high score, and no conviction. */
function lureTo(host, html = FAKE_SHOP) {
  stack.serve(host, { '*': html });
  stack.serve(LURE, { '*': redirect(`http://${host}/offer?to=ann@mail.example`) });
  return stack.lab.link(`http://${LURE}/${host}`);
}

async function queued(host) {
  const scan = await stack.scan(lureTo(host));
  const [item] = await itemsOn(host);
  expect(item.scan.id).toBe(scan.id);
  return item;
}

test('a page has one item however often it is scanned, which says why it is there', async () => {
  const before = (await operator.get('/overview')).suspects;
  const { since } = await queued('twice.example');
  const scan = await stack.scan(lureTo('twice.example'));
  const items = await itemsOn('twice.example');
  expect(items).toMatchObject([
    {
      target: 'twice.example/offer',
      since,
      score: scan.maliciousScore,
      scan: {
        id: scan.id,
        isPrivate: false,
        screenshotUrl: scan.screenshotUrl,
        reason: scan.summary,
        whyNotConvicted: expect.stringMatching(/^No rule found phishing.*a list entry/),
      },
    },
  ]);
  expect(JSON.stringify(items)).not.toContain('ann@');
  expect((await operator.get('/overview')).suspects).toBe(before + 1);
});

test('a verdict that a late answer raises is queued', async () => {
  stack.serve('late.example', { '*': LOGIN }, { reputation: { engines: 20 } });
  stack.lab.virusTotal.isBusy = true;
  const scan = await stack.visit('http://late.example/');
  expect(await itemsOn('late.example')).toEqual([]);
  stack.lab.virusTotal.isBusy = false;
  expect(await vendorsAnswered(stack, scan)).toMatchObject({ scamKind: 'password_phishing' });
  const [item] = await itemsOn('late.example');
  expect(item.scan.whyNotConvicted).toMatch(/own content gives \d+ of.*outside services/);
});

test("the team's private scans are queued, and a visitor's neither adds an item nor removes one", async () => {
  const host = 'private.example';
  const request = { url: lureTo(host), visibility: 'private' };
  expect((await stack.scan(request.url, request)).threatLevel).toBe('critical');
  expect(await itemsOn(host)).toEqual([]);

  const [scanner, analyst] = [await makeKey(stack, 'scanner'), await makeKey(stack, 'analyst')];
  await stack.finished(await (await stack.post('/api/scan', request, scanner.headers)).json());
  const [item] = await itemsOn(host);
  expect(item.scan.isPrivate).toBe(true);
  expect((await stack.get(item.scan.screenshotUrl)).status).toBe(404);
  expect((await stack.get(item.scan.screenshotUrl, analyst)).status).toBe(200);
  expect((await dismiss(item, {})).status).toBe(401);
  expect((await dismiss(item, scanner.headers)).status).toBe(403);

  stack.serve(host, { '*': paypalLogin() });
  await stack.visit(`http://${host}/offer`, { visibility: 'private' });
  expect(await itemsOn(host)).toEqual([item]);
  await stack.visit(`http://${host}/offer`);
  expect(await itemsOn(host)).toEqual([]);
});

test('a private scan at the command line is queued', async () => {
  await command(['scan', lureTo('typed.example'), '--private', '--agent', 'desktop']);
  expect(await itemsOn('typed.example')).toMatchObject([{ scan: { isPrivate: true } }]);
});

test('a listed page is not queued, nor one that scores only through our own entry', async () => {
  stack.serve(LURE, { '*': FAKE_SHOP });
  expect((await stack.visit(`http://${LURE}/`)).threatLevel).toBe('critical');
  expect(await itemsOn(LURE)).toEqual([]);

  stack.serve('ours.example', { '*': paypalLogin() });
  await stack.visit('http://ours.example/');
  expect(await itemsOn('ours.example')).toEqual([]);
  stack.serve('ours.example', { '*': redirect('http://beyond.example/') });
  stack.serve('beyond.example', { '*': FAKE_SHOP });
  const scan = await stack.visit('http://ours.example/on');
  expect([scan.threatLevel, findingIds(scan)[0]]).toEqual(['critical', 'on-phishing-list']);
  expect(await itemsOn('beyond.example')).toEqual([]);
  await queued('beyond.example');
});

test('a page leaves when a list comes to name it', async () => {
  await queued('named.example');
  await publish([LURE, 'named.example']);
  expect(await isListed('named.example')).toBe(true);
  await runJob(stack, 'forget_expired');
  expect(await itemsOn('named.example')).toEqual([]);
});

test('opening a case takes the item, and rejecting the case does not bring it back', async () => {
  const analyst = await makeKey(stack, 'analyst');
  const { scan } = await queued('opened.example');
  const response = await stack.post('/api/operator/cases', { scanId: scan.id }, analyst.headers);
  expect(await lastAction()).toMatchObject({ action: 'open case', actor: analyst.name });
  expect(await itemsOn('opened.example')).toEqual([]);

  const { id } = await response.json();
  expect((await operator.post(`/cases/${id}/reject`, { reason: 'Honest.' })).status).toBe(200);
  await stack.scan(lureTo('opened.example'));
  expect(await itemsOn('opened.example')).toEqual([]);
});

test("a report's case takes the item, and a page with an open case gets none", async () => {
  await queued('reported.example');
  await report('http://reported.example/offer');
  expect(await itemsOn('reported.example')).toEqual([]);

  const link = lureTo('first.example');
  await report('http://first.example/offer');
  await stack.scan(link);
  expect(await itemsOn('first.example')).toEqual([]);
});

test('a dismissed page returns only with new findings, or after 30 days', async () => {
  const host = 'dismissed.example';
  const analyst = await makeKey(stack, 'analyst');
  const item = await queued(host);
  expect((await dismiss(item, analyst.headers)).status).toBe(200);
  expect(await lastAction()).toMatchObject({
    action: 'dismiss suspect page',
    subject: item.target,
    actor: analyst.name,
  });
  expect((await dismiss(item, analyst.headers)).status).toBe(409);
  expect((await dismiss({ id: 999_999 }, analyst.headers)).status).toBe(404);

  const rescanAfter = async (days, html) => {
    await stack
      .db('suspects')
      .where({ target: item.target })
      .update({ decided_at: daysAgo(days) });
    await stack.scan(lureTo(host, html));
    return itemsOn(host);
  };
  expect(await rescanAfter(29, FAKE_SHOP)).toEqual([]);
  const [changed] = await rescanAfter(1, LOGIN);
  await dismiss(changed, analyst.headers);
  expect(await rescanAfter(31, LOGIN)).toHaveLength(1);
});

test('its scan is kept while it waits, and no longer', async () => {
  const { id, scan } = await queued('kept.example');
  await stack
    .db('scans')
    .where({ id: scan.id })
    .update({ completed_at: daysAgo(400) });
  await runJob(stack, 'forget_expired');
  expect((await stack.get(scan.screenshotUrl)).status).toBe(200);
  await operator.post(`/suspects/${id}/dismiss`);
  await runJob(stack, 'forget_expired');
  expect((await stack.get(scan.screenshotUrl)).status).toBe(404);
});
