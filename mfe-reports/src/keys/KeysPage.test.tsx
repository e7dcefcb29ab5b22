import { fakeSession, mockApi, problem, renderRemote, reply } from '@phishdown/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import KeysPage from '../exposed/KeysPage';
import { at } from '../testing/fixtures';
import { bodiesOf, confirm, press } from '../testing/review';

const LIST = 'GET /api/operator/keys';
const MAKE = 'POST /api/operator/keys';
const ann = {
  id: 1,
  name: '<b>Ann</b>',
  role: 'analyst',
  dailyScans: 2000,
  scansToday: 500,
  createdAt: at('10:00'),
  createdBy: 'Operator',
  lastUsedAt: null,
  revokedAt: null,
};
const row = (name) => screen.findByRole('row', { name });

function show(items, routes = {}, role = 'admin') {
  mockApi({ ...fakeSession(role).routes, [LIST]: () => reply(200, { items }), ...routes });
  return renderRemote(KeysPage);
}

async function fillForm(name, quota) {
  await press('Make a Key');
  await userEvent.type(screen.getByLabelText('Name'), name);
  await userEvent.clear(screen.getByLabelText('Daily Scans'));
  await userEvent.type(screen.getByLabelText('Daily Scans'), quota);
}

test('lists each key with its use, and offers to revoke only those that work', async () => {
  show([ann, { ...ann, id: 2, name: 'Old', lastUsedAt: at('11:00'), revokedAt: at('12:00') }]);
  expect(await row(/Ann/)).toHaveTextContent(
    '<b>Ann</b>Analyst500 of 2,000OperatorMar 4, 2026Never',
  );
  expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '25');
  expect(await row(/^Old/)).toHaveTextContent('Revoked Mar 4, 2026');
  expect(screen.getAllByRole('button', { name: /^Revoke/ })).toHaveLength(1);
});

test('an analyst is told that it needs an admin', async () => {
  show([ann], {}, 'analyst');
  expect(await screen.findByText(/role is/)).toHaveTextContent(/analyst.*needs admin/);
});

test('a list that fails can be retried, and an empty one says what keys are for', async () => {
  const list = jest
    .fn(() => reply(200, { items: [] }))
    .mockReturnValueOnce(problem(503, 'busy', 'Busy.'));
  show([], { [LIST]: list });
  expect(await screen.findByRole('alert')).toHaveTextContent('503: Busy.');
  await press('Retry');
  expect(await screen.findByText('No keys yet')).toBeVisible();
});

test('a new key is shown with an example until it is saved, and then nowhere', async () => {
  // This gives jsdom a clipboard.
  userEvent.setup();
  const items = [];
  const make = jest.fn(({ body }) => {
    items.push({ ...ann, ...JSON.parse(body) });
    return reply(201, { ...items[0], key: 'pd_secret' });
  });
  show(items, { [MAKE]: make });
  await fillForm(' Gateway ', '5,000');
  expect(screen.getByLabelText('Analyst')).toHaveAccessibleDescription(/cases and appeals/);
  await press('Analyst', 'radio');
  await confirm('Make Key');
  expect(await screen.findByRole('region', { name: 'New Key' })).toHaveTextContent(
    "curl http://localhost/api/scan -H 'Authorization: Bearer pd_secret'",
  );
  expect(bodiesOf(make)).toEqual([{ name: 'Gateway', role: 'analyst', dailyScans: 5000 }]);
  await press('Copy Key');
  expect(await navigator.clipboard.readText()).toBe('pd_secret');
  await press('I Have Saved It');
  expect(await row(/^Gateway/)).toBeVisible();
  expect(document.body).not.toHaveTextContent('pd_secret');
  expect(screen.getByRole('button', { name: 'Make a Key' })).toHaveFocus();
});

test('a key that arrives after its dialog was closed is still shown', async () => {
  let answer;
  show([], { [MAKE]: () => new Promise((resolve) => (answer = resolve)) });
  await fillForm('Ann', '0');
  await confirm('Make Key');
  await confirm('Cancel');
  answer(reply(201, { ...ann, key: 'pd_late' }));
  expect(await screen.findByText('pd_late')).toBeVisible();
});

test.each(['-1', '1,5', '2.5', ' ', '1000000001'])('a quota of "%s" is refused', async (quota) => {
  const make = jest.fn();
  show([], { [MAKE]: make });
  await fillForm('Ann', `${quota}{Enter}`);
  expect(screen.getByRole('alert')).toHaveTextContent('Give a whole number');
  expect(make).not.toHaveBeenCalled();
});

test("the server's refusal is shown, and the form keeps its text", async () => {
  show([], { [MAKE]: () => problem(409, 'conflict', 'That name is taken.') });
  await fillForm('Ann', '10{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('That name is taken.');
  expect(screen.getByLabelText('Name')).toHaveValue('Ann');
});

test("revoking asks first, warns of one's own key, and says why if it fails", async () => {
  const own = { ...ann, name: 'The admin' };
  const revoke = jest
    .fn(() => reply(200, Object.assign(own, { revokedAt: at('12:00') })))
    .mockReturnValueOnce(problem(503, 'busy', 'Busy.'));
  show([own], { 'POST /api/operator/keys/1/revoke': revoke });
  await press('Revoke The admin');
  expect(screen.getByRole('dialog')).toHaveTextContent('You are signed in with this key');
  expect(revoke).not.toHaveBeenCalled();
  await confirm('Revoke');
  expect(await screen.findByRole('alert')).toHaveTextContent('503: Busy.');
  await confirm('Revoke');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(await row(/^The admin/)).toHaveTextContent('Revoked Mar 4, 2026');
});
