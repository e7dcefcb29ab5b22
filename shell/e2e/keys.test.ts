import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../bff/testing/takedown';
import { useVisitor } from './browser';

const stack = useStack(() => ({ OPERATOR_TOKEN }));
const visitor = useVisitor(stack);
const { report } = takedownsOf(stack);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const teamBar = (page) => page.getByRole('navigation', { name: 'Team' });

async function enterKey(page, key) {
  await page.getByLabel('API Key').fill(key);
  await page.keyboard.press('Enter');
  await page.getByLabel('API Key').waitFor({ state: 'detached' });
}

/** Ends the session, then confirms the open dialog. Requests wait meanwhile, since a refused refresh would hide it. */
async function rejectAfter(page, endSession) {
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  await page.route('**/api/**', (route) => pressed.then(() => route.continue()));
  await endSession();
  await button(page.getByRole('dialog'), 'Reject').click();
  release();
}

test('an admin makes a key, a colleague works with it, and revoking it stops them', async () => {
  await report('https://bakery.example/');
  const admin = visitor.page;
  await visitor.open('/');
  await admin.getByRole('link', { name: 'Sign In' }).click();
  await enterKey(admin, OPERATOR_TOKEN);
  await teamBar(admin).getByRole('link', { name: 'Keys' }).click();
  await visitor.press('Make a Key');
  await admin.getByLabel('Name').fill('Ann');
  await admin.getByLabel('Analyst').check();
  await admin.getByLabel('Daily Scans').fill('50');
  await visitor.press('Make Key');
  const key = await visitor.region('New Key').locator('bdi[dir=ltr]').first().innerText();
  await visitor.press('I Have Saved It');
  expect(await admin.content()).not.toContain(key);

  const ann = await visitor.browser.newPage();
  await ann.goto(`${stack.product.url}/sign-in`);
  await enterKey(ann, key);
  await teamBar(ann).waitFor();
  expect(await teamBar(ann).getByRole('link').allInnerTexts()).toEqual([
    'Search',
    'Campaigns',
    'Batches',
    'Review',
    'Brands',
  ]);
  await ann.getByLabel('Target URL').fill(stack.lab.link('https://bakery.example/'));
  await ann.keyboard.press('Enter');
  await ann.getByRole('heading', { level: 1, name: 'Site Clean' }).waitFor();
  await teamBar(ann).getByRole('link', { name: 'Review' }).click();
  await ann.getByRole('link', { name: 'bakery.example' }).click();
  await button(ann, 'Reject').click();
  await ann.getByLabel('Reason').fill('It is a bakery.');

  await admin.reload();
  const row = admin.getByRole('row', { name: /^Ann/ });
  expect(await row.innerText()).toMatch(/Analyst\s+1 of 50/);
  await rejectAfter(ann, async () => {
    await visitor.press('Revoke Ann');
    await visitor.press('Revoke');
    await row.getByText(/^Revoked/).waitFor();
  });
  await ann.getByText('Your session has ended').waitFor();
  expect(await ann.getByRole('dialog').count()).toBe(0);
  expect(await teamBar(ann).count()).toBe(0);
  await ann.getByLabel('API Key').fill(key);
  await button(ann, 'Sign In').click();
  await ann.getByText('Wrong token or key').waitFor();
  await ann.close();

  await visitor.press('Sign Out');
  await admin.getByLabel('API Key').waitFor();
  await admin.reload();
  await admin.getByLabel('API Key').waitFor();
});

test('a reason that was being typed outlasts the end of a session', async () => {
  const { page } = visitor;
  await report('https://expired.example/');
  await visitor.signIn(OPERATOR_TOKEN);
  await page.getByRole('link', { name: 'expired.example' }).click();
  await visitor.press('Reject');
  await page.getByLabel('Reason').fill('It is harmless.');
  await rejectAfter(page, () => page.context().clearCookies());
  await enterKey(page, OPERATOR_TOKEN);
  expect(await page.getByLabel('Reason').inputValue()).toBe('It is harmless.');
  await button(page.getByRole('dialog'), 'Reject').click();
  await page.getByText('REJECTED', { exact: true }).waitFor();
});
