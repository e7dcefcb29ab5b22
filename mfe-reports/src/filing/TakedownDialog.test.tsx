import {
  currentPath,
  fakeSession,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { QueryClient } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import TakedownDialog from '../exposed/TakedownDialog';
import { openCase, report } from '../testing/fixtures';

const ALL_ON = { email: true, telegram: true, botUrl: 'https://t.me/lab_bot' };
const ALL_OFF = { email: false, telegram: false, botUrl: null };
const target = { scan: { id: 7 }, url: report.url, isPrivate: false };
const contactInputs = () => [/Email/, /Chat ID/].map((label) => screen.getByLabelText(label));
const submit = () => screen.getByRole('button', { name: 'Submit Report' });
const fill = (label, text) => userEvent.type(screen.getByLabelText(label), text);
const filed = () => screen.findByRole('dialog', { name: 'Report Submitted Successfully!' });

async function show({
  channels = ALL_ON,
  accessKey = undefined,
  role = null,
  answer = () => reply(201, report),
} = {}) {
  const post = jest.fn(answer);
  const onClose = jest.fn();
  mockApi({
    ...fakeSession(role).routes,
    'GET /api/updates': () => reply(200, channels),
    'POST /api/report': post,
  });
  const { host, unmount } = renderRemote(TakedownDialog, {
    target: { ...target, scan: { id: 7, accessKey }, isPrivate: !!accessKey },
    onClose,
  });
  await waitFor(() => expect(screen.getByLabelText(/Email/)).toHaveAccessibleDescription());
  return {
    host,
    unmount,
    post,
    onClose,
    sent: () => post.mock.calls.map(([init]) => JSON.parse(init.body)),
  };
}

test('shows the target, four types, both contacts with the bot’s hint, and Cancel', async () => {
  const { onClose } = await show();
  const [email, chat] = contactInputs();
  expect(screen.getByText('Target URL').nextSibling).toHaveTextContent(report.url);
  expect(screen.getAllByRole('option').map(({ value }) => value)).toEqual([
    'takedown',
    'phishing',
    'malware',
    'spam',
  ]);
  expect(email).toHaveAttribute('type', 'email');
  expect(chat).toHaveAccessibleDescription(/^Send \/start to our Telegram bot/);
  expect(screen.getByRole('link', { name: /our Telegram bot/ })).toHaveAttribute(
    'href',
    ALL_ON.botUrl,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(onClose).toHaveBeenCalled();
});

test('opens again as an empty takedown', async () => {
  const { unmount } = await show();
  await userEvent.selectOptions(screen.getByLabelText('Report Type'), 'spam');
  await fill('Description', 'x');
  unmount();
  await show();
  expect(screen.getByLabelText('Report Type')).toHaveValue('takedown');
  expect(screen.getByLabelText('Description')).toHaveValue('');
});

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

test.each([
  ['Enter', () => fill(/Email/, '{Enter}')],
  // A browser gives the click on this disabled button to its frame.
  ['a click', () => userEvent.click(submit().parentElement)],
])('a blank description disables the button, and %s says why', async (_name, attempt) => {
  const { host, post } = await show({ channels: ALL_OFF });
  await fill('Description', '  ');
  expect(submit()).toBeDisabled();
  expect(submit()).toHaveStyle({ pointerEvents: 'none' });
  await attempt();
  expect(host.toast.mock.calls).toEqual([
    [
      {
        title: 'Description Required',
        description: 'Please provide a description of the threat.',
        variant: 'destructive',
      },
    ],
  ]);
  expect(post).not.toHaveBeenCalled();
  expect(screen.getByRole('alert')).toHaveTextContent('Description Required');
  await fill('Description', 'x');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a double click sends one request', async () => {
  const { post } = await show({ answer: () => new Promise(() => {}) });
  await fill('Description', 'x');
  await userEvent.dblClick(submit());
  expect(screen.getByRole('button', { name: 'Submitting...' })).toBeDisabled();
  expect(post).toHaveBeenCalledTimes(1);
});

test('what was typed survives an error and a stray click, and the retry is the same request', async () => {
  const { host, post, sent, onClose } = await show();
  post.mockReturnValueOnce(problem(503, 'busy', 'Try later.'));
  await fill('Description', 'Fake bank');
  await userEvent.click(submit());
  expect(await screen.findByRole('alert')).toHaveTextContent('Submission Failed503: Try later.');
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Submission Failed',
    description: '503: Try later.',
    variant: 'destructive',
  });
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

test.each([
  [ALL_OFF, /^Email updates are off/, /^Telegram updates are off/],
  [{ ...ALL_OFF, email: true }, /^We mail you/, /^Telegram updates are off/],
  [{ ...ALL_ON, email: false }, /^Email updates are off/, /^Send .start/],
  ['an unreadable answer', /^We mail you/, /^Send .start/],
])('given %j, both inputs stay, and only their hints change', async (channels, ...hints) => {
  mockApi({ 'GET /api/updates': () => reply(200, channels) });
  renderRemote(TakedownDialog, { target, onClose: jest.fn() });
  const inputs = contactInputs();
  for (const input of inputs) expect(input).not.toHaveAccessibleDescription();
  await waitFor(() => expect(inputs[0]).toHaveAccessibleDescription(hints[0]));
  expect(inputs[1]).toHaveAccessibleDescription(hints[1]);
  expect(contactInputs().filter((input) => inputs.includes(input) && !input.disabled)).toHaveLength(
    2,
  );
});

test('with updates off, the contacts go with the report, and no mail is promised', async () => {
  const answer = () => reply(201, { ...report, submitterEmail: 'a***@mail.example' });
  const { sent } = await show({ channels: ALL_OFF, answer });
  await fill('Description', 'x');
  await fill(/Email/, 'ann@mail.example');
  await fill(/Chat ID/, '42{Enter}');
  expect(await filed()).toHaveTextContent('No confirmation mail is comingEmail updates are off');
  expect(sent()[0]).toMatchObject({ submitterEmail: 'ann@mail.example', telegramChatId: '42' });
});

test('a private report sends its key and tracks with it, and offers both kinds of update', async () => {
  const accepted = {
    ...report,
    accessKey: 'k1',
    isConfirmationSent: true,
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

test('an address that gets no confirmation is told why, and promised none', async () => {
  const accepted = { ...report, submitterEmail: 'a***@mail.example', isConfirmationSent: false };
  await show({ answer: () => reply(201, accepted) });
  await fill('Description', 'x');
  await fill(/Email/, 'ann@mail.example{Enter}');
  expect(await filed()).toHaveTextContent(/No confirmation mail is coming.*blocked.*unanswered/);
  expect(screen.queryByText('Confirm your email')).toBeNull();
});

test('Escape keeps the description', async () => {
  const { onClose } = await show();
  await fill('Description', 'Fake bank{Escape}');
  expect(screen.getByLabelText('Description')).toHaveValue('Fake bank');
  expect(onClose).not.toHaveBeenCalled();
});

test('only a private scan warns of what becomes public, before it is filed', async () => {
  const { unmount } = await show({ accessKey: 'k1' });
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /Anyone with the report’s ID can see .*host name.*score.*status and timeline.*abuse desks/,
  );
  unmount();
  await show();
  expect(screen.getByRole('dialog')).not.toHaveTextContent('private');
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

describe('the operator’s shortcut', () => {
  test.each([null, 'scanner'])('is not shown when the role is %s', async (role) => {
    await show({ role });
    expect(screen.queryByRole('button', { name: 'Open a Case' })).toBeNull();
  });

  test('opens a case with the scan’s key, and says why if it cannot', async () => {
    await show({ accessKey: 'k1', role: 'analyst' });
    const open = jest
      .fn(() => reply(200, openCase))
      .mockReturnValueOnce(problem(409, 'conflict', 'The scan has not ended.'));
    mockApi({ 'POST /api/operator/cases': open });
    await userEvent.click(screen.getByRole('button', { name: 'Open a Case' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('The scan has not ended.');
    await userEvent.click(screen.getByRole('button', { name: 'Open a Case' }));
    await waitFor(() => expect(currentPath()).toBe('/review?section=cases&case=5'));
    expect(open.mock.calls[1][0].body).toBe('{"scanId":7,"accessKey":"k1"}');
  });
});
