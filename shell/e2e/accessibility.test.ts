import { page as labPage } from '../../bff/lab/site';
import { eventually } from '../../bff/testing/eventually';
import { listingOf, withList } from '../../bff/testing/lists';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../bff/testing/takedown';
import { faultsOf, MARKUP } from './audit';
import { useVisitor } from './browser';

const AWKWARD = `${MARKUP} تحقق من حسابك الآن \u202Eexe.pdf ${'W'.repeat(150)}`;
const LONG_HOST = `${'a'.repeat(60)}.${'b'.repeat(60)}.example`;
const LISTED = [LONG_HOST, 'بنك.example', 'listed-scam.example', 'github.io'];

const stack = useStack((lab) => ({
  ...withList(lab, JSON.stringify(LISTED)),
  ...withTakedowns(lab),
}));
const visitor = useVisitor(stack);
const { report } = takedownsOf(stack);

let awkward;
beforeAll(async () => {
  await listingOf(stack).imported();
  const head = `<meta name="description" content="${AWKWARD}">`;
  stack.serve(LONG_HOST, { '*': labPage(AWKWARD, '<input type="password">', { head }) });
  const url = `http://${LONG_HOST}/${encodeURIComponent(AWKWARD)}`;
  await stack.visit(url);
  awkward = await report(url, { description: AWKWARD, submitterEmail: 'ann@mail.example' });
});

const faults = (): Promise<string[]> => faultsOf(visitor.page);
const dialog = (name?: string) => visitor.page.getByRole('dialog', { name });
const text = (words: string | RegExp) => visitor.page.getByText(words).first().waitFor();
const follow = (name: string | RegExp) => visitor.page.getByRole('link', { name }).first().click();

test('the audit reports a page that is at fault', async () => {
  await visitor.page.setContent('<p style="width: 500px; color: #ccc">Pale</p><img src="x">');
  expect((await faults()).join()).toMatch(/color-contrast.*image-alt.*sideways.*markup/s);
});

describe('no WCAG 2.2 AA violation, sideways scroll or live markup in', () => {
  test('the home page, with a detection, a refusal and its toast', async () => {
    await visitor.scan(MARKUP);
    await text('Please enter a valid URL.');
    const toast = visitor.page.getByRole('listitem').getByText('Invalid URL');
    await toast.waitFor();
    // A toast that has the focus stays.
    await visitor.page.keyboard.press('F8');
    await visitor.region('Latest Detections').getByRole('link').first().waitFor();
    await visitor.region('Security Arsenal').waitFor();
    expect(await faults()).toEqual([]);
    expect(await toast.count()).toBe(1);
  });

  test.each([
    ['scan-loading', 'Security Scan in Progress'],
    ['scan', 'Analyzing'],
  ])('a pending scan at /%s', async (route, heading) => {
    const scan = await stack.json(`/api/scan/${awkward.scanId}`);
    const json = { ...scan, status: 'pending', stage: 'queued' };
    await visitor.page.route(/\/api\/scan\/\d+$/, (request) => request.fulfill({ json }));
    await visitor.page.route(/\/events$/, (request) => request.abort());
    await visitor.open(`/${route}/${scan.id}`);
    await text(heading);
    await text('b'.repeat(60));
    expect(await faults()).toEqual([]);
  });

  test('a threat report full of awkward text, and its takedown dialog', async () => {
    await visitor.open(`/scan/${awkward.scanId}`);
    await visitor.region('Related Scans').scrollIntoViewIfNeeded();
    await text('Earlier scans of this host');
    expect(await visitor.region('Verdict').innerText()).toContain(MARKUP);
    expect(await faults()).toEqual([]);

    await visitor.press('Request Takedown');
    await dialog().getByLabel('Description').fill(AWKWARD);
    expect(await faults()).toEqual([]);
    await visitor.press('Submit Report');
    await dialog('Report Submitted Successfully!').waitFor();
    expect(await faults()).toEqual([]);
  });

  test.each([
    ['https://redelivery-notice.example/', 'Threat Detected'],
    ['https://expired.example/', 'Suspicious'],
    ['https://bakery.example/?token=abc123def456', 'Site Clean'],
    ['https://files.example/invoice.pdf', 'Could Not Assess'],
    ['http://localhost/', 'Scan Failed'],
  ])('the report on %s', async (url, heading) => {
    const { id, accessKey = '' } = await stack.visit(url);
    await visitor.open(`/scan/${id}?key=${accessKey}`);
    await visitor.heading(heading).waitFor();
    expect(await faults()).toEqual([]);
  });

  test.each([
    ['/scan/abc', 'Invalid Scan ID'],
    ['/scan/999999', 'Scan Not Found'],
    ['/no/such/page', 'Page Not Found'],
    [`/reports/${'W'.repeat(80)}`, 'Report Not Found'],
    ['/review', 'Operator Token'],
    ['/sign-in', 'Operator Token'],
    ['/embed', 'listed-scam.example'],
    ['/api/docs', 'PhishDown API'],
  ])('%s', async (path, words) => {
    await visitor.open(path);
    await text(words);
    expect(await faults()).toEqual([]);
  });

  test('a remote that is down', async () => {
    await visitor.page.route('**/remotes/**', (request) => request.abort());
    await visitor.open('/threat-feed');
    await text('could not be loaded');
    expect(await faults()).toEqual([]);
  });

  test('the feed and its dialogs', async () => {
    await visitor.open('/threat-feed');
    await visitor.page.getByRole('list', { name: 'Listed domains' }).getByText('بنك').waitFor();
    expect(await faults()).toEqual([]);
    await visitor.press(`Why is ${LONG_HOST} listed?`);
    await dialog().getByRole('listitem').first().waitFor();
    expect(await faults()).toEqual([]);
    await visitor.page.keyboard.press('Escape');
    await visitor.page.getByRole('button', { name: /^Open a+\./ }).click();
    await dialog('Open a Malicious Site?').waitFor();
    expect(await faults()).toEqual([]);
  });

  test('an appeal, from its form to the operator', async () => {
    await visitor.open('/threat-feed');
    await visitor.press('Appeal');
    await dialog().getByLabel('Domain or Address').fill(LONG_HOST);
    await dialog().getByLabel('Reason').fill(AWKWARD);
    expect(await faults()).toEqual([]);
    await visitor.press('Submit Appeal');
    await dialog('Appeal Submitted').waitFor();
    expect(await faults()).toEqual([]);
    await follow('Follow Appeal');
    await visitor.region('Proof of Ownership').waitFor();
    expect(await faults()).toEqual([]);

    await visitor.signIn(OPERATOR_TOKEN);
    await follow(/^Appeals/);
    await text(MARKUP);
    expect(await faults()).toEqual([]);
    await visitor.decide('Reject', AWKWARD);
    await follow('Record');
    await text('reject appeal');
    expect(await faults()).toEqual([]);
  });

  test('tracking and mail updates', async () => {
    await visitor.open(`/reports/${awkward.reportId}`);
    await text(MARKUP);
    expect(await faults()).toEqual([]);
    const { mail } = await eventually(() =>
      stack.lab.smtp.inbox.find(({ to }) => to.includes('ann@mail.example')),
    );
    await visitor.open(/\/updates\/\S+/.exec(mail.text)[0]);
    await visitor.page.getByRole('button', { name: 'Confirm' }).waitFor();
    expect(await faults()).toEqual([]);
  });

  test("the operator's queue, a case, a decision and the lists", async () => {
    await visitor.signIn(OPERATOR_TOKEN);
    await text(LONG_HOST);
    expect(await faults()).toEqual([]);
    await follow(LONG_HOST);
    await text(MARKUP);
    expect(await faults()).toEqual([]);
    await visitor.press('Reject');
    expect(await faults()).toEqual([]);
    await visitor.page.keyboard.press('Escape');
    await follow(/^Held Back/);
    await visitor.region('Held Back').getByRole('listitem').first().waitFor();
    expect(await faults()).toEqual([]);
    await follow('Lists');
    await text('entries');
    expect(await faults()).toEqual([]);
  });

  test("a case's added recipient, note and approval", async () => {
    await visitor.signIn(OPERATOR_TOKEN);
    await follow(LONG_HOST);
    await visitor.press('Add Recipient');
    await dialog().getByLabel('Name').fill(AWKWARD.slice(0, 200));
    await dialog().getByLabel('Email or Abuse Form').fill(`https://${LONG_HOST}/abuse`);
    await visitor.page.keyboard.press('Escape');
    await text('Discard what you typed?');
    expect(await faults()).toEqual([]);
    await visitor.press('Add');
    await visitor.page.getByLabel('New Note').fill(AWKWARD);
    await visitor.press('Add Note');
    await visitor.region('Notes').getByRole('listitem').waitFor();
    expect(await faults()).toEqual([]);
    await visitor.press('Approve');
    expect(await faults()).toEqual([]);
  });

  test('the keys, from none to a new one, and a role that is too low', async () => {
    await visitor.signIn(OPERATOR_TOKEN);
    await follow('Keys');
    await text('No keys yet');
    expect(await faults()).toEqual([]);
    await visitor.press('Make a Key');
    await dialog().getByLabel('Name').fill(MARKUP.padEnd(60, 'W'));
    expect(await faults()).toEqual([]);
    await visitor.press('Make Key');
    const key = await visitor.region('New Key').locator('bdi[dir=ltr]').first().innerText();
    await visitor.page.getByRole('table').waitFor();
    expect(await faults()).toEqual([]);
    await visitor.page.getByRole('button', { name: /^Revoke/ }).click();
    expect(await faults()).toEqual([]);
    await visitor.press('Cancel');

    await visitor.press('Sign Out');
    await visitor.page.getByLabel('API Key').fill(key);
    await visitor.press('Sign In');
    await text('Your Key Cannot Open This Page');
    await visitor.page.getByRole('navigation', { name: 'Team' }).waitFor();
    expect(await faults()).toEqual([]);
  });

  test('the takedown times, and opening a case', async () => {
    const overall = { cases: 1200, medianSeconds: 85_000, p90Seconds: 2_000_000, stillOpen: 30 };
    const json = { overall, recipients: [{ ...overall, role: 'host', recipient: AWKWARD }] };
    await visitor.page.route('**/takedown-times', (request) => request.fulfill({ json }));
    await visitor.signIn(OPERATOR_TOKEN);
    await follow('Takedown Times');
    await text(MARKUP);
    expect(await faults()).toEqual([]);
    await visitor.press('Open a Case');
    expect(await faults()).toEqual([]);
  });
});

describe('by keyboard', () => {
  const key = (name: string) => visitor.page.keyboard.press(name);
  const focusIsOn = (selector: string) => visitor.page.locator(`${selector}:focus`).waitFor();

  test('a verdict is announced, and the next scan is three keys away with its options kept', async () => {
    await visitor.open('/');
    await visitor.page.getByLabel('Scan Visibility').selectOption('private');
    await visitor.page.getByLabel('Target URL').fill(stack.lab.link('https://bakery.example/'));
    await key('Enter');
    await visitor.page.getByRole('status').getByText('Verdict: Site Clean.').waitFor();
    await focusIsOn('main');

    await key('Tab');
    await key('Enter');
    await visitor.page.getByLabel('Target URL').waitFor();
    await focusIsOn('main');
    await key('Tab');
    expect(await visitor.page.locator('input[name=url]:focus').inputValue()).toBe('');
    expect(await visitor.page.getByLabel('Scan Visibility').inputValue()).toBe('private');
  });

  test('a dialog holds the focus, gives it back, and opens empty again', async () => {
    const held = () => visitor.page.locator('[role=dialog]:focus-within').count();
    await visitor.open(`/scan/${awkward.scanId}`);
    await visitor.page.getByRole('button', { name: 'Request Takedown' }).first().press('Enter');
    await dialog().getByLabel('Description').fill('It asks for my password.');
    for (let step = 0; step < 10; step++) {
      await key('Tab');
      expect(await held()).toBe(1);
    }
    await visitor.page.getByRole('button', { name: 'Submit Report' }).press('Enter');
    await dialog('Report Submitted Successfully!').waitFor();
    expect(await held()).toBe(1);
    await dialog().getByRole('button', { name: 'Close' }).first().press('Enter');
    await focusIsOn('button:has-text("Request Takedown")');
    await key('Enter');
    expect(await dialog().getByLabel('Description').inputValue()).toBe('');
  });

  test('the review page keeps the focus when the control that had it goes', async () => {
    const firstCase = visitor.page.getByRole('link', { name: LONG_HOST }).first();
    await visitor.signIn(OPERATOR_TOKEN);
    await firstCase.waitFor();
    await focusIsOn('main');
    await firstCase.press('Enter');
    await visitor.region('Evidence').waitFor();
    await focusIsOn('h2');
    await visitor.page.getByRole('link', { name: 'Back to Queue' }).press('Enter');
    await focusIsOn(`a:has-text("${LONG_HOST}")`);
    expect(await visitor.region('Evidence').count()).toBe(0);
  });
});
