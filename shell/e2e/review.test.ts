import { readFile } from 'node:fs/promises';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, takedownsOf } from '../../bff/testing/takedown';
import { isLoadedImage, useVisitor } from './browser';

const stack = useStack(() => ({ OPERATOR_TOKEN }));
const visitor = useVisitor(stack);
const { report, track } = takedownsOf(stack);

async function openCase(host) {
  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.page.getByRole('link', { name: host }).click();
}

test('a wrong token is refused, and the right one lasts through a reload but stays out of the address', async () => {
  await visitor.signIn('wrong');
  expect(await visitor.page.getByRole('alert').innerText()).toContain('Wrong token');
  expect(await visitor.page.locator('meta[name="robots"]').getAttribute('content')).toBe('noindex');
  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.page.getByRole('link', { name: 'Lists' }).click();
  await visitor.page.reload();
  await visitor.region('Lists').waitFor();
  expect(visitor.page.url()).toBe(`${stack.product.url}/review?section=lists`);
});

test('a report on a clean site waits, and its rejection reaches the reporter and the record', async () => {
  const { reportId } = await report('https://bakery.example/');
  await openCase('bakery.example');
  expect(await isLoadedImage(visitor.page.getByAltText('Screenshot of the reported page'))).toBe(
    true,
  );
  await visitor.decide('Reject', 'It is a <b>bakery</b>.');
  await visitor.page.getByRole('link', { name: 'Record' }).click();
  await visitor.region('Record of Actions').getByText('reject case').waitFor();
  await visitor.open(`/reports/${reportId}`);
  expect(await visitor.region('Report Status').innerText()).toMatch(
    /REJECTED.*It is a <b>bakery<\/b>\./s,
  );
});

test('with no mail server, an approved notice is downloaded and marked as sent by hand', async () => {
  const { reportId } = await report('http://listed-scam.example/');
  await openCase('listed-scam.example');
  await visitor.decide('Approve');
  const file = await visitor.download(
    visitor.page.getByRole('link', { name: 'Download .eml' }).first(),
  );
  expect(await readFile(file, 'utf8')).toMatch(/^Subject: /m);
  await visitor.decide('Mark Sent by Hand');
  await visitor.region('Notices').getByText('Sent by hand', { exact: true }).waitFor();
  expect((await track(reportId)).status).toBe('submitted');
});
