import { readFile } from 'node:fs/promises';
import { CAMPAIGN_BOT, CAMPAIGN_URLS } from '../../bff/lab/sites/campaign';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, withTakedowns } from '../../bff/testing/takedown';
import { faultsOf } from './audit';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack(withTakedowns);
const visitor = useVisitor(stack);

test('a fact on one report leads to a campaign, which an analyst takes down', async () => {
  const { page } = visitor;
  const link = (name, scope = page) => scope.getByRole('link', { name }).first();
  const [first, second] = CAMPAIGN_URLS;
  await stack.visit(first);
  await visitor.scan(stack.lab.link(second));
  await link('View Campaign').waitFor({ timeout: 60_000 });
  await visitor.region('Related Scans').scrollIntoViewIfNeeded();
  await link(new RegExp(`Chat bot.*${CAMPAIGN_BOT.id}.*1 other scan`)).click();

  const results = visitor.region('Results');
  await link(/: 2 scans$/, visitor.region('Summary')).waitFor();
  expect(await isLoadedImage(results.getByRole('img').first())).toBe(true);
  const box = page.getByRole('combobox');
  await box.press('End');
  await box.pressSequentially(' bra');
  await box.press('ArrowDown');
  expect(await faultsOf(page)).toEqual([]);
  await box.press('Enter');
  await page.getByRole('option', { name: /PayPal/i }).click();
  await box.pressSequentially(' OR');
  await box.press('Enter');
  expect(await page.locator('mark').innerText()).toBe('OR');
  await page.goBack();

  await link(/^Scan #1 /, results).click();
  await link('Host history').click();
  await visitor.heading(new URL(first).hostname).waitFor();
  await link(/^Scan #1 /).click();
  await link('View Campaign').click();
  expect(await visitor.region('Where the Data Goes').innerText()).toContain(CAMPAIGN_BOT.id);
  expect(await page.content()).not.toContain(CAMPAIGN_BOT.secret);
  expect(await page.getByRole('button', { name: 'Take Down' }).count()).toBe(0);

  await visitor.signIn(OPERATOR_TOKEN);
  const team = page.getByRole('navigation', { name: 'Team' });
  await link('Search', team).click();
  const csv = await visitor.download(page.getByRole('button', { name: 'Download CSV' }));
  expect((await readFile(csv, 'utf8')).trim().split('\n')).toHaveLength(3);
  await link('Campaigns', team).click();
  await page.getByText('2 of 2 still up').waitFor();
  await link(/PayPal/).click();
  await visitor.region('Sites').waitFor();

  await visitor.press('Take Down');
  const named = await page.getByRole('dialog').innerText();
  for (const url of [first, second]) expect(named).toContain(new URL(url).hostname);
  expect(await faultsOf(page)).toEqual([]);
  await visitor.press('Take Down 2 Sites');
  await page.getByRole('dialog', { name: '2 Cases Opened' }).waitFor();
  await visitor.press('Done');
  await page.getByText('Every live site has a case').waitFor();
  await visitor.region('Timeline').getByText('Notice sent').nth(1).waitFor({ timeout: 90_000 });
}, 300_000);
