import { mockApi, problem, renderRemote, reply } from '@phishdown/sdk/testing';
import { QueryClient } from '@tanstack/react-query';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import TakedownDialog from '../exposed/TakedownDialog';
import { report } from '../testing/fixtures';

const ALL_ON = { email: true, telegram: true, botUrl: 'https://t.me/lab_bot' };
const submit = () => screen.getByRole('button', { name: 'Submit Report' });
const fill = (label, text) => userEvent.type(screen.getByLabelText(label), text);
const filed = () => screen.findByRole('dialog', { name: 'Report Submitted Successfully!' });

async function show({
  channels = ALL_ON,
  accessKey = undefined,
  answer = () => reply(201, report),
} = {}) {
  const post = jest.fn(answer);
  const onClose = jest.fn();
  mockApi({ 'GET /api/updates': () => reply(200, channels), 'POST /api/report': post });
  const target = { scan: { id: 7, accessKey }, url: report.url, isPrivate: !!accessKey };
  const { host } = renderRemote(TakedownDialog, { target, onClose });
  await screen.findByText(channels.botUrl ? 'our Telegram bot' : /updates are off/);
  return {
    host,
    post,
    onClose,
    sent: () => post.mock.calls.map(([init]) => JSON.parse(init.body)),
  };
}

test('files a trimmed report without its empty fields, and shows the ID', async () => {
  const { host, sent } = await show();
  expect(screen.getByLabelText('Description')).toHaveAccessibleDescription(
    /Anyone with the report’s ID can read/,
  );
  await userEvent.selectOptions(screen.getByLabelText('Report Type'), 'Phishing');
  await fill('Description', '  Fake bank ');
  await userEvent.click(submit());
  expect(await filed()).toHaveTextContent(/within 24 hours.*PD-2026-000123/);
  expect(sent()).toEqual([
    { reportType: 'phishing', description: 'Fake bank', url: report.url, scanId: 7 },
  ]);
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Report Submitted',
    description: 'Your takedown request PD-2026-000123 has been submitted successfully.',
  });
  expect(screen.getByRole('link', { name: 'Track Report' })).toHaveAttribute('target', '_blank');
});

test('a blank description disables the button, and Enter says why', async () => {
  const { host, post } = await show();
  await fill('Description', '  ');
  expect(submit()).toBeDisabled();
  await fill(/Email/, '{Enter}');
  expect(host.toast).toHaveBeenCalledWith(
    expect.objectContaining({ title: 'Description Required' }),
  );
  expect(post).not.toHaveBeenCalled();
});

test('a double click sends one request', async () => {
  const { post } = await show({ answer: () => new Promise(() => {}) });
  await fill('Description', 'x');
  await userEvent.dblClick(submit());
  expect(screen.getByRole('button', { name: 'Submitting...' })).toBeDisabled();
  expect(post).toHaveBeenCalledTimes(1);
});

test('what was typed survives an error and a stray click, and the retry is the same request', async () => {
  const { post, sent, onClose } = await show();
  post.mockReturnValueOnce(problem(503, 'busy', 'Try later.'));
  await fill('Description', 'Fake bank');
  await userEvent.click(submit());
  expect(await screen.findByRole('alert')).toHaveTextContent('Submission Failed503: Try later.');
  await userEvent.click(screen.getByRole('dialog').parentElement);
  expect(onClose).not.toHaveBeenCalled();
  await userEvent.click(submit());
  await filed();
  expect(sent()[1]).toEqual(sent()[0]);
});

test('names the field that the shared schema refuses', async () => {
  const { host, post } = await show();
  await fill('Description', 'x');
  await fill(/Chat ID/, '@me{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('The chat ID must be the number');
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Invalid Data',
    description: 'Please check your input and try again.',
    variant: 'destructive',
  });
  expect(post).not.toHaveBeenCalled();
});

test('says which updates are off, and does not ask for them', async () => {
  await show({ channels: { email: false, telegram: false, botUrl: null } });
  expect(screen.getByText('Email and Telegram updates are off on this site')).toBeVisible();
  expect(screen.getAllByRole('textbox')).toHaveLength(1);
});

test('a private report sends its key and tracks with it, and offers both kinds of update', async () => {
  const accepted = {
    ...report,
    accessKey: 'k1',
    submitterEmail: 'a***@mail.example',
    telegramUrl: 'https://t.me/lab_bot?start=x',
  };
  const { sent } = await show({ accessKey: 'k1', answer: () => reply(201, accepted) });
  await fill('Description', 'x');
  await fill(/Email/, 'ann@mail.example{Enter}');
  expect(await filed()).toHaveTextContent('Confirm your email');
  expect(sent()[0]).toMatchObject({ accessKey: 'k1', submitterEmail: 'ann@mail.example' });
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    accepted.telegramUrl,
    '/track/PD-2026-000123?key=k1',
  ]);
});

test('an error with no message gets the general one', async () => {
  await show({ answer: () => ({ ...reply(201, ''), text: () => Promise.reject(new Error()) }) });
  await fill('Description', 'x');
  await userEvent.click(submit());
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Failed to submit report. Please try again.',
  );
});

test('a filed report refreshes the threat feed', async () => {
  const invalidate = jest.spyOn(QueryClient.prototype, 'invalidateQueries');
  await show();
  await fill('Description', 'x');
  await userEvent.click(submit());
  await filed();
  expect(invalidate).toHaveBeenCalledWith({ queryKey: ['threatFeed'] });
});
