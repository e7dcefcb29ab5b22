import { BANK } from '../../bff/lab/sites/bank';
import { CAMPAIGN_URLS } from '../../bff/lab/sites/campaign';
import { eventually } from '../../bff/testing/eventually';
import { bearer } from '../../bff/testing/keys';
import { settled } from '../../bff/testing/lists';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../bff/testing/takedown';
import { PAGES } from '../sdk/src/hosting/pages';
import { faultsOf } from './audit';
import { useVisitor } from './browser';
import { keyboardFaultsOf } from './keyboard';

const stack = useStack((lab) => withTakedowns(lab, { WEBHOOK_ALLOW_CIDRS: '127.0.0.1/32' }));
const visitor = useVisitor(stack);
const { file, operator } = takedownsOf(stack);

const HOST = new URL(CAMPAIGN_URLS[0]).hostname;

/** For each path: words that show once it has loaded, and its parameter. */
let samples: Record<string, [words: string, parameter?: string | number]>;

beforeAll(async () => {
  const post = async (path, body) => (await stack.post(path, body, bearer(OPERATOR_TOKEN))).json();
  const urls = CAMPAIGN_URLS.slice(0, 2).map((url) => stack.lab.link(url));
  const batch = await post('/api/batches', { urls, visibility: 'public' });
  const campaign = await eventually(async () => (await stack.json('/api/campaigns')).items[0]);
  const [scan] = (await stack.json(`/api/search?q=host:${HOST}`)).items;
  const { reportId } = await file({ url: scan.url, submitterEmail: 'ann@mail.example' });
  const { appealId } = await post('/api/appeal', { url: scan.url, reason: 'It is mended.' });
  const brand = await post('/api/operator/brands', { name: BANK.name, domains: [BANK.domain] });
  await operator.post('/keys', { name: 'Mail desk', role: 'analyst', dailyScans: 50 });
  await operator.post('/webhooks', {
    name: 'Playbook',
    url: stack.lab.lists.url,
    events: ['scan.malicious'],
  });
  await settled(stack);
  const { mail } = await eventually(() =>
    stack.lab.smtp.inbox.find(({ to }) => to.includes('ann@mail.example')),
  );

  samples = {
    '/': ['99% confidence'],
    '/about': ['About PhishDown'],
    // A finished scan leaves this page at once. The wait itself is in accessibility.test.ts.
    '/scan-loading/:id?': ['Scan Not Found', 999_999],
    '/scan/:id?': ['Threat Analysis', scan.id],
    '/batches': ['2 threats'],
    '/batches/:id': ['2 of 2 links done', batch.id],
    '/search': [HOST],
    '/hosts/:host': ['Takedown Cases', HOST],
    '/threat-feed': ['99% confidence'],
    '/appeals/:id?': [HOST, appealId],
    '/brands': [BANK.domain],
    '/brands/:id': [BANK.name, brand.id],
    '/campaigns': ['2 of 2 still up'],
    '/campaigns/:id': ['Why it belongs', campaign.id],
    '/reports/:id?': ['Report Status', reportId],
    '/updates/:token': [reportId, /\/updates\/(\S+)/.exec(mail.text)[1]],
    '/review': [appealId],
    '/keys': ['Mail desk'],
    '/webhooks': ['Playbook'],
  };
}, 180_000);

async function signIn() {
  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.heading('Operator Review').waitFor();
  await visitor.page.getByRole('button', { name: 'Sign Out' }).waitFor();
}

test('the keyboard audit reports a page that is at fault', async () => {
  await visitor.page.setContent(`<p style="cursor: pointer">Mouse</p>
    <button style="outline: none" onkeydown="event.preventDefault()">Trap</button><a href="/">On</a>`);
  expect((await keyboardFaultsOf(visitor.page)).join()).toMatch(
    /only a mouse.*Mouse.*does not show.*Trap.*does not reach.*On/,
  );
});

// A page that joins the SDK's table fails here until it has a sample.
test.each(['/', '/about', ...PAGES.map(({ path }) => path)])(
  '%s passes axe and works by keyboard',
  async (path) => {
    expect(Object.keys(samples)).toContain(path);
    const [words, parameter] = samples[path];
    await signIn();
    await visitor.open(path.replace(/:\w+\??/, String(parameter)));
    await visitor.page.getByRole('main').getByText(words).first().waitFor();
    expect(await faultsOf(visitor.page)).toEqual([]);
    expect(await keyboardFaultsOf(visitor.page)).toEqual([]);
  },
);

test("on a phone, the team's pages fold into one line, and open by keyboard", async () => {
  const { page } = visitor;
  const team = page.getByRole('navigation', { name: 'Team' });
  await page.setViewportSize({ width: 360, height: 800 });
  await signIn();
  expect((await team.boundingBox()).height).toBeLessThan(50);
  await team.getByRole('button', { name: 'Team' }).press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await visitor.heading('Search').waitFor();
  expect(await team.getByRole('link').count()).toBe(0);
  await team.getByRole('button', { name: 'Team' }).press('Enter');
  expect(await faultsOf(page)).toEqual([]);
});
