import { readFile } from 'node:fs/promises';
import { page as labPage } from '../../bff/lab/site';
import { useStack } from '../../bff/testing/stack';
import { faultsOf, MARKUP } from './audit';
import { useVisitor } from './browser';

const stack = useStack();
const visitor = useVisitor(stack);

function scamMail() {
  const scam = stack.lab.link('https://paypal-account-verify.example/signin');
  return [
    'Authentication-Results: mx.example.com; spf=pass; dkim=none; dmarc=fail',
    'From: PayPal <service@paypal.com>',
    'Reply-To: help@collector.example',
    'To: ann@example.com',
    `Subject: Your account is locked ${MARKUP}`,
    'MIME-Version: 1.0',
    'Content-Type: text/html; charset=utf-8',
    '',
    `<a href="https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(scam)}&amp;data=ann%40example.com">https://www.paypal.com/signin</a>`,
    `<a href="${stack.lab.link('https://bread.example/')}">Our bakery</a>`,
    `<a href="${stack.lab.link('https://letters.example/unsubscribe')}">Unsubscribe</a>`,
  ].join('\r\n');
}

async function drop(name, content) {
  const dataTransfer = await visitor.page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await visitor.page.getByLabel('Target URL').dispatchEvent('drop', { dataTransfer });
}

test('a dropped mail becomes a private batch, a CSV file and a takedown report', async () => {
  const { page } = visitor;
  stack.serve('bread.example', { '*': labPage('Bread', '<p>Fresh bread every day.</p>') });
  await visitor.open('/');
  await drop('locked.eml', scamMail());
  expect(await visitor.region('3 links in locked.eml').innerText()).toMatch(
    /service@paypal\.com.*another domain.*DMARC\s+Failed.*Its text names.*Microsoft Safe Links.*Not ticked.*costs 2 credits/s,
  );
  expect(await faultsOf(page)).toEqual([]);

  await visitor.press('Scan 2 Links');
  await page.getByText('Finished: 2 of 2 links done', { exact: true }).waitFor({ timeout: 90_000 });
  const worst = page.getByRole('row').nth(1);
  expect(await worst.innerText()).toMatch(/paypal-account-verify.*Threat Detected/s);
  expect(await stack.db('scans').pluck('visibility')).toEqual(['private', 'private']);
  expect(stack.requestsTo('letters.example')).toEqual([]);
  expect(await faultsOf(page)).toEqual([]);

  const csv = await visitor.download(page.getByRole('link', { name: 'Download CSV' }));
  expect(await readFile(csv, 'utf8')).toMatch(/paypal-account-verify.*malicious.*\r?\n.*bread/);

  await visitor.press('Report for Takedown (1)');
  expect(await faultsOf(page)).toEqual([]);
  await visitor.press('Submit 1 Report');
  await page.getByRole('dialog', { name: '1 Report Filed' }).waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await visitor.press('Done');
  await worst.getByRole('link', { name: /^Track PD-/ }).click();
  await visitor.region('Report Status').waitFor();
  expect(await page.getByRole('main').innerText()).toContain('/signin');

  await page.goBack();
  await worst.getByRole('link', { name: /^Scan #/ }).click();
  await visitor.heading('Threat Detected').waitFor();
}, 240_000);
