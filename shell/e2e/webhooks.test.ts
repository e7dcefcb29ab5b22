import { startService } from '../../bff/lab/services/service';
import { useStack } from '../../bff/testing/stack';
import { OPERATOR_TOKEN } from '../../bff/testing/takedown';
import { faultsOf } from './audit';
import { useVisitor } from './browser';

const stack = useStack(() => ({ OPERATOR_TOKEN, WEBHOOK_ALLOW_CIDRS: '127.0.0.1/32' }));
const visitor = useVisitor(stack);

let receiver;
beforeAll(async () => {
  receiver = await startService(
    () => ({ status: 200, body: 'ok' }),
    (status) => ({ status, body: '<b>channel_is_archived</b>' }),
  );
});
afterAll(() => receiver.close());

test('an admin adds a webhook, tests it, reads its error, sends it again and deletes it', async () => {
  const { page } = visitor;
  await visitor.signIn(OPERATOR_TOKEN);
  await page.getByRole('link', { name: 'Webhooks' }).click();
  await visitor.press('Add a Webhook');
  await page.getByLabel('Address').fill(`${receiver.url}/hooks/a-secret-that-opens-the-chat`);
  await page.getByLabel('Name (Optional)').fill('Playbook');
  await page.getByLabel('A scan matches a saved search').check();
  await page.getByLabel('Query').fill('colour:red');
  await visitor.press('Add Webhook');
  await page
    .getByRole('alert')
    .getByText(/colour/)
    .waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await page.getByLabel('Query').fill('brand:paypal');
  await visitor.press('Add Webhook');
  await visitor
    .region('New Webhook')
    .getByText(/^whsec_/)
    .waitFor();
  await visitor.press('I Have Saved It');

  receiver.fault = 410;
  await visitor.press('Send a Test: Playbook');
  const delivery = visitor.region('Deliveries').getByRole('listitem');
  await delivery.getByText('The receiver answered 410: <b>channel_is_archived</b>').waitFor();
  expect(await page.content()).not.toMatch(/whsec_|a-secret/);
  expect(await faultsOf(page)).toEqual([]);
  receiver.fault = null;
  await delivery.getByRole('button', { name: /^Send Again/ }).click();
  await delivery.getByText('Delivered').waitFor();
  expect(receiver.calls).toHaveLength(2);

  await visitor.press('Delete: Playbook');
  await visitor.press('Delete');
  await page.getByText('No webhooks yet').waitFor();
});
