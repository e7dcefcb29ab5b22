import { listingOf, withList } from '../../bff/testing/lists';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN } from '../../bff/testing/takedown';
import { useVisitor } from './browser';

const stack = useStack((lab) => ({
  ...withList(lab, JSON.stringify(['bakery.example', 'listed-scam.example'])),
  OPERATOR_TOKEN,
}));
const visitor = useVisitor(stack);
const listing = listingOf(stack);
beforeAll(() => listing.imported());

const form = () => visitor.page.getByRole('dialog', { name: 'Appeal a Listing' });

test('an owner appeals from the feed and proves the domain, and approval delists it', async () => {
  const before = await stack.visit('https://bakery.example/');
  await visitor.open('/threat-feed');
  await visitor.press('Why is bakery.example listed?');
  await visitor.press('Is this your site? Appeal');
  await form().getByLabel('Reason').fill('We sell bread.');
  await visitor.press('Submit Appeal');
  await visitor.page.getByRole('link', { name: 'Follow Appeal' }).click();
  const proof = await visitor.region('Proof of Ownership').innerText();
  const appealPath = new URL(visitor.page.url()).pathname;

  await visitor.press('Check the Record');
  expect(await visitor.page.getByRole('alert').innerText()).toContain('The record was not found');
  stack.lab.texts.set(/_phishdown\.\S+/.exec(proof)[0], [/phishdown-appeal=\S+/.exec(proof)[0]]);
  await visitor.press('Check the Record');
  await visitor.page.getByText('Ownership verified').waitFor();

  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.page.getByRole('link', { name: 'Appeals' }).click();
  await visitor.region('Appeals').getByText('We sell bread.').waitFor();
  await visitor.decide('Approve');
  await visitor.open(appealPath);
  expect(await visitor.region('Appeal Status').innerText()).toContain('APPROVED');
  expect(await listing.feed()).toEqual(['listed-scam.example']);
  await visitor.open(`/scan/${before.id}`);
  await visitor.page.getByText('This link is no longer listed').waitFor();
});

test('a threat report opens the form with its address, and Escape gives the focus back', async () => {
  const scan = await stack.visit('http://listed-scam.example/');
  await visitor.open(`/scan/${scan.id}`);
  await visitor.press('Is this your site? Appeal');
  expect(await form().getByLabel('Domain or Address').inputValue()).toBe(scan.url);
  await visitor.page.keyboard.press('Escape');
  await visitor.page.locator('button:focus', { hasText: 'Is this your site?' }).waitFor();
});
