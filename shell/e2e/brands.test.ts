import { readFileSync } from 'node:fs';
import { BANK } from '../../bff/lab/sites/bank';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, withTakedowns } from '../../bff/testing/takedown';
import { faultsOf } from './audit';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack((lab) => withTakedowns(lab, { WATCH_LOOKUPS_PER_SECOND: '2000' }));
const visitor = useVisitor(stack);

test('an analyst teaches a bank, finds its copy and opens a case', async () => {
  const { page } = visitor;
  await visitor.signIn(OPERATOR_TOKEN);
  await page.getByRole('link', { name: 'Brands' }).click();
  await page.getByText('No brands yet').waitFor();
  await visitor.press('Teach a Brand');
  await page.keyboard.type(BANK.name);
  await page.getByLabel('Domains').fill(BANK.domain);
  await page.getByLabel('Pages').fill(stack.lab.link(`https://${BANK.domain}/login`));
  await visitor.press('Teach');
  await page.getByText(/Its login form asks for: Member number/).waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await page.getByRole('tab', { name: 'Learned' }).press('ArrowLeft');
  await visitor.press('Sweep Now');
  const copy = page.getByRole('row', { name: /larkfie1dbank/ });
  await copy.getByText('Phishing').waitFor({ timeout: 60_000 });
  expect(await isLoadedImage(copy.getByRole('img', { name: /Screenshot/ }))).toBe(true);
  await visitor.press('Ours: larkfield-bank.example');
  await page.getByRole('button', { name: 'Ours 1' }).waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await visitor.press('Phishing 1');
  await page.waitForURL(/state=phishing/);
  const csv = await visitor.download(page.getByRole('link', { name: 'Download CSV' }));
  expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(2);
  await visitor.press('Take Down larkfie1dbank.example');
  await visitor.region('Drafts').waitFor();
}, 180_000);

test('a brand is deleted only once that is confirmed', async () => {
  const { page } = visitor;
  await visitor.signIn(OPERATOR_TOKEN);
  await page.getByRole('link', { name: 'Brands' }).click();
  await visitor.press('Teach a Brand');
  await page.keyboard.type('Fernhill Mutual');
  await page.getByLabel('Domains').fill('fernhill-mutual.example');
  await visitor.press('Teach');
  await page.getByText('Its pages could not be learned').waitFor();
  await visitor.press('Delete Brand');
  await visitor.press('Cancel');
  const address = page.url();
  await page.reload();
  await visitor.press('Delete Brand');
  expect(await faultsOf(page)).toEqual([]);

  await visitor.press('Delete');
  await page.waitForURL(/\/brands$/);
  await page
    .getByText('No brands yet')
    .or(page.getByRole('link', { name: BANK.name }))
    .waitFor();
  expect(await page.getByRole('link', { name: 'Fernhill Mutual' }).count()).toBe(0);
  await page.goto(address);
  await visitor.heading('Brand Not Found').waitFor();
});
