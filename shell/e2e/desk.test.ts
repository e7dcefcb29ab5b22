import { readFile } from 'node:fs/promises';
import { eventually } from '../../bff/testing/eventually';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN, takedownsOf, withTakedowns } from '../../bff/testing/takedown';
import { useVisitor } from './browser';

const stack = useStack(withTakedowns);
const visitor = useVisitor(stack);
const { report, track, mailAbout } = takedownsOf(stack);

const dialog = () => visitor.page.getByRole('dialog');

async function keys(...names: string[]) {
  for (const name of names) await visitor.page.keyboard.press(name);
}

test('the queue is worked by keyboard, and a notice goes out as it was edited', async () => {
  const honest = [
    await report('https://bakery.example/'),
    await report('https://expired.example/'),
  ];
  await report('http://listed-scam.example/');
  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.page.getByRole('link', { name: 'listed-scam.example' }).waitFor();

  await keys('j', 'x', 'ArrowDown', 'x', 'r');
  await dialog().waitFor();
  await visitor.page.keyboard.type('They are honest.');
  await keys('Tab', 'Tab', 'Enter');
  await dialog().waitFor({ state: 'detached' });
  for (const { reportId } of honest) {
    expect((await track(reportId)).rejectionReason).toBe('They are honest.');
  }

  await keys('j', 'Enter');
  const text = visitor.region('Drafts').getByLabel('Text').first();
  await text.fill(`${await text.inputValue()}\nWe rang you about this.`);
  visitor.page.once('dialog', (question) => question.accept());
  await visitor.page.reload();
  await visitor.decide('Approve These Notices');
  await eventually(() =>
    mailAbout('listed-scam.example').some(({ mail }) => mail.text.includes('We rang you')),
  );

  await visitor.page.getByLabel('New Note').fill('Their ticket is 42.');
  await visitor.press('Add Note');
  await visitor.region('Notes').getByRole('listitem').getByText('Their ticket is 42.').waitFor();

  const bundle = await visitor.download(
    visitor.page.getByRole('link', { name: 'Download Evidence' }),
  );
  expect(await readFile(bundle, 'latin1')).toMatch(/^PK.*manifest/s);
});

test('a case is opened from a private scan’s takedown dialog, and its link finds the same case', async () => {
  const { id, accessKey } = await stack.visit('https://wallet-restore.example/', {
    visibility: 'private',
  });
  const path = `/scan/${id}?key=${accessKey}`;
  await visitor.signIn(OPERATOR_TOKEN);
  await visitor.region('Queue').waitFor();
  await visitor.open(path);
  await visitor.press('Request Takedown');
  await visitor.press('Open a Case');
  await visitor.region('Evidence').waitFor();
  const address = visitor.page.url();

  await visitor.open('/review');
  await visitor.press('Open a Case');
  await dialog()
    .getByLabel('Scan ID or Link')
    .fill(stack.product.url + path);
  await keys('Enter');
  await visitor.region('Evidence').waitFor();
  expect(visitor.page.url()).toBe(address);
});
