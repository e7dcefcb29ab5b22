import {
  advance,
  currentPath,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AppealDialog from '../exposed/AppealDialog';
import AppealPage from '../exposed/AppealPage';
import { at } from '../testing/fixtures';

const PATH = '/api/appeal/AP-2026-000123';
const proof = { name: '_phishdown.shop.example', value: 'phishdown-appeal=abc', verifiedAt: null };
const appeal = {
  appealId: 'AP-2026-000123',
  target: 'shop.example',
  host: { name: 'shop.example', unicode: null, domain: 'shop.example' },
  status: 'pending',
  decisionReason: null,
  proof,
  widerEntries: [],
  createdAt: at('2026-03-04T10:00'),
  decidedAt: null,
};
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

test('the dialog keeps the reason through a refusal, then gives the ID and the record', async () => {
  const post = jest
    .fn(() => reply(201, appeal))
    .mockReturnValueOnce(problem(503, 'busy', 'Try later.'));
  mockApi({ 'POST /api/appeal': post });
  renderRemote(AppealDialog, { target: { url: 'shop.example' }, onClose: jest.fn() });
  expect(screen.getByRole('button', { name: 'Submit Appeal' })).toBeDisabled();
  await userEvent.type(screen.getByLabelText('Reason'), 'We sell bread');
  await press('Submit Appeal');
  expect(await screen.findByRole('alert')).toHaveTextContent('503: Try later.');
  await press('Submit Appeal');
  expect(await screen.findByRole('dialog', { name: 'Appeal Submitted' })).toHaveTextContent(
    /AP-2026-000123.*_phishdown\.shop\.example.*phishdown-appeal=abc/,
  );
  expect(JSON.parse(post.mock.calls[1][0].body)).toEqual({
    url: 'shop.example',
    reason: 'We sell bread',
  });
  await userEvent.click(screen.getByRole('link', { name: 'Follow Appeal' }));
  expect(currentPath()).toBe('/appeals/AP-2026-000123');
});

test('the page says why the record was not found, and then that it was', async () => {
  const check = jest
    .fn(() => reply(200, { ...appeal, proof: { ...proof, verifiedAt: at('2026-03-04T11:00') } }))
    .mockReturnValueOnce(problem(409, 'no_proof', 'The name has no TXT record.'));
  mockApi({ [`GET ${PATH}`]: () => reply(200, appeal), [`POST ${PATH}/proof`]: check });
  renderRemote(AppealPage, { appealId: 'ap2026000123' });
  await press('Check the Record');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The record was not foundThe name has no TXT record.',
  );
  await press('Check the Record');
  expect(await screen.findByText('Ownership verified')).toBeVisible();
});

test('a decided appeal shows the reason and what stays listed, and asks for no proof', async () => {
  const decided = {
    ...appeal,
    status: 'rejected',
    decisionReason: 'Still <i>phishing</i>.',
    widerEntries: ['wide.example'],
  };
  mockApi({ [`GET ${PATH}`]: () => reply(200, decided) });
  renderRemote(AppealPage, { appealId: appeal.appealId });
  expect(await screen.findByRole('region', { name: 'Appeal Status' })).toHaveTextContent(
    /REJECTED.*Still <i>phishing<\/i>.*wide\.example/,
  );
  expect(screen.queryByRole('button', { name: 'Check the Record' })).toBeNull();
});

test('an unknown ID is not found, and another can be looked up', async () => {
  mockApi({});
  renderRemote(AppealPage, { appealId: 'AP-2026-999999' });
  expect(await screen.findByRole('alert')).toHaveTextContent('Appeal Not Found');
  await userEvent.clear(screen.getByLabelText('Appeal ID'));
  await userEvent.type(screen.getByLabelText('Appeal ID'), 'ap 2026 000123{Enter}');
  expect(currentPath()).toBe('/appeals/AP-2026-000123');
});

test('a refresh that fails keeps the appeal on screen, and says so', async () => {
  jest.useFakeTimers();
  const answer = jest
    .fn(() => problem(503, 'busy', 'Try later.'))
    .mockReturnValueOnce(reply(200, appeal));
  mockApi({ [`GET ${PATH}`]: answer });
  renderRemote(AppealPage, { appealId: appeal.appealId });
  await advance(30_100);
  expect(screen.getByRole('alert')).toHaveTextContent('This may be out of date503: Try later.');
  expect(screen.getByRole('region', { name: 'Appeal Status' })).toBeVisible();
});

test('an invisible character in the name is spelled out', async () => {
  const host = { ...appeal.host, unicode: 'a\u200Db.example' };
  mockApi({ [`GET ${PATH}`]: () => reply(200, { ...appeal, host }) });
  renderRemote(AppealPage, { appealId: appeal.appealId });
  expect((await screen.findByText('Reads as')).nextSibling).toHaveTextContent('a<U+200D>b.example');
});

test('a name that was listed again is not said to be off the feed', async () => {
  const relisted = { ...appeal, status: 'approved', isRelisted: true };
  mockApi({ [`GET ${PATH}`]: () => reply(200, relisted) });
  renderRemote(AppealPage, { appealId: appeal.appealId });
  const panel = await screen.findByRole('region', { name: 'Appeal Status' });
  expect(panel).toHaveTextContent(/LISTED AGAIN.*has since listed this name again/);
  expect(panel).not.toHaveTextContent(/APPROVED|cleared/);
});

test.each([
  ['shop.example', 'shop.example', 'shop.example, with and without www'],
  ['pages.example/ann', 'pages.example', 'pages.example/ann'],
  ['192.0.2.1', null, '192.0.2.1'],
])('an appeal for %s says what it covers', async (target, domain, covered) => {
  const host = { ...appeal.host, domain };
  mockApi({ [`GET ${PATH}`]: () => reply(200, { ...appeal, target, host }) });
  renderRemote(AppealPage, { appealId: appeal.appealId });
  expect((await screen.findByText('For')).nextSibling.textContent).toBe(covered);
});

test('Escape keeps the reason', async () => {
  const onClose = jest.fn();
  renderRemote(AppealDialog, { target: { url: 'shop.example' }, onClose });
  await userEvent.type(screen.getByLabelText('Reason'), 'We sell bread{Escape}');
  expect(screen.getByLabelText('Reason')).toHaveValue('We sell bread');
  expect(onClose).not.toHaveBeenCalled();
});
