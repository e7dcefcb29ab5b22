import { redirect } from '../../bff/lab/site';
import { bearer } from '../../bff/testing/keys';
import { listingOf, settled, withList } from '../../bff/testing/lists';
import { FAKE_SHOP } from '../../bff/testing/pages';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, withTakedowns } from '../../bff/testing/takedown';
import { faultsOf } from './audit';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack((lab) => withTakedowns(lab, withList(lab, ['lure.example'])));
const visitor = useVisitor(stack);

test("a team's private scan is read and given a case from the queue, by keyboard", async () => {
  await listingOf(stack).imported();
  stack.serve('lure.example', { '*': redirect('http://outlet.example/') });
  stack.serve('outlet.example', { '*': FAKE_SHOP });
  const request = { url: stack.lab.link('http://lure.example/'), visibility: 'private' };
  await stack.post('/api/scan', request, bearer(OPERATOR_TOKEN));
  await settled(stack);

  const { page } = visitor;
  await visitor.signIn(OPERATOR_TOKEN);
  const screenshot = page.getByRole('img', { name: 'Screenshot of the page' });
  expect(await isLoadedImage(screenshot)).toBe(true);
  expect(await faultsOf(page)).toEqual([]);
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await visitor.heading('Threat Detected').waitFor();

  await page.goBack();
  await page.locator('a:focus', { hasText: 'outlet.example' }).waitFor();
  await page.keyboard.press('a');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  await visitor.region('Drafts').waitFor();
});
