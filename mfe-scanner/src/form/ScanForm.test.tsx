import {
  advance,
  currentPath,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import ScanForm from '../exposed/ScanForm';
import { pendingScan, scannerInfo } from '../testing/fixtures';
import { transferOf } from '../testing/intake';

afterEach(() => sessionStorage.clear());

async function showForm(
  answer = () => reply(201, pendingScan),
  info = reply(200, scannerInfo),
  member = null,
) {
  jest.useFakeTimers();
  const sent = [];
  mockApi({
    'GET /api/scanner': () => info,
    'GET /api/session': () => reply(200, { member }),
    'POST /api/scan': ({ body }) => (sent.push(JSON.parse(body)), answer()),
  });
  const props = { onUrlChange: jest.fn(), onScanStart: jest.fn() };
  const { host, remount } = renderRemote(ScanForm, props);
  await advance(0);
  return { sent, host, remount, ...props };
}

const enter = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

async function submit(url) {
  enter('Target URL', url);
  fireEvent.click(screen.getByRole('button', { name: 'Initiate Security Scan' }));
  await advance(0);
}

test('starts with the default options and the real credits', async () => {
  await showForm();
  expect(screen.getByLabelText('Target URL')).toHaveAttribute('type', 'url');
  expect(screen.getByLabelText('Target URL')).toHaveAttribute('placeholder', 'https://example.com');
  expect(screen.getByLabelText('User Agent')).toHaveDisplayValue('Random Agent Rotation');
  expect(screen.getByLabelText('Referrer')).toHaveDisplayValue('Direct Access');
  expect(screen.getByLabelText('Scan Visibility')).toHaveValue('public');
  expect(screen.getByLabelText('Location')).toHaveTextContent('United States');
  expect(screen.getAllByRole('textbox')).toEqual([screen.getByLabelText('Target URL')]);
  expect(screen.getByRole('group', { name: 'Scan Credits' })).toHaveTextContent(
    /17 \/ 20.*Resets at 04:00:00/,
  );
});

test('shows a dash, and still scans, when the credits cannot be loaded', async () => {
  const { sent } = await showForm(undefined, reply(500, ''));
  expect(screen.getByRole('group', { name: 'Scan Credits' })).toHaveTextContent('Scan Credits –');
  await submit('bad.example');
  expect(sent).toHaveLength(1);
});

test('sends the text as pasted, with the chosen options', async () => {
  const { sent, onUrlChange } = await showForm();
  enter('User Agent', 'mobile');
  enter('Referrer', 'twitter');
  enter('Scan Visibility', 'private');
  const url = 'hxxps[://]login[.]bad[.]example/a';
  await submit(url);
  expect(sent).toEqual([{ url, userAgent: 'mobile', referrer: 'twitter', visibility: 'private' }]);
  expect(onUrlChange).toHaveBeenCalledWith(url);
});

test('announces the scan, and moves on with its key after 600 ms', async () => {
  const { host, onScanStart } = await showForm(() =>
    reply(201, { ...pendingScan, accessKey: 'k1' }),
  );
  await submit('login.bad.example/a');
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Scan Started',
    description: 'Scan #7 initiated.',
  });
  expect(onScanStart).toHaveBeenCalledWith(pendingScan.url);
  await advance(599);
  expect(screen.getByRole('button', { name: 'Starting...' })).toBeDisabled();
  expect(currentPath()).toBe('/');
  await advance(1);
  expect(currentPath()).toBe('/results/7?key=k1');
});

test.each([
  ['an empty field', '', 0, ''],
  ['a URL that the server refuses', 'ftp://x', 1, 'Only http and https are scanned.'],
])('calls %s invalid', async (_name, url, requests, reason) => {
  const { host, sent } = await showForm(() => problem(400, 'invalid_url', reason));
  await submit(url);
  expect(sent).toHaveLength(requests);
  expect(screen.getByRole('alert')).toHaveTextContent(`Please enter a valid URL.${reason}`);
  expect(screen.getByLabelText('Target URL')).toHaveAttribute('aria-invalid', 'true');
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Invalid URL',
    description: 'Enter a valid URL.',
    variant: 'destructive',
  });
});

test('shows any other refusal in the box and in a toast', async () => {
  const { host } = await showForm(() => problem(429, 'credits_spent', 'No credits are left.'));
  await submit('bad.example');
  const description = '429: No credits are left.';
  expect(screen.getByRole('alert')).toHaveTextContent(description);
  expect(host.toast).toHaveBeenCalledWith({
    title: 'Scan Failed',
    description,
    variant: 'destructive',
  });
  expect(screen.getByRole('button', { name: 'Initiate Security Scan' })).toBeEnabled();
});

test('scans an example in one click', async () => {
  const examples = [{ label: 'A fake bank', url: 'http://bank.test/' }];
  const { sent } = await showForm(undefined, reply(200, { ...scannerInfo, examples }));
  fireEvent.click(screen.getByRole('button', { name: 'A fake bank' }));
  await advance(0);
  expect(sent).toMatchObject([{ url: 'http://bank.test/' }]);
});

test('an error with no message reads "Scan failed"', async () => {
  await showForm(() => ({ ...reply(201, ''), text: () => Promise.reject(new Error()) }));
  await submit('bad.example');
  expect(screen.getByRole('alert')).toHaveTextContent('Scan failed');
});

test('sends only the link of a pasted message, and shows which', async () => {
  const { sent } = await showForm();
  await submit('Ann, pay the fee at bad.example/pay. Reply STOP');
  expect(sent).toMatchObject([{ url: 'bad.example/pay' }]);
  expect(screen.getByLabelText('Target URL')).toHaveValue('bad.example/pay');
});

test('joins a link that a mail broke over two lines', async () => {
  await showForm();
  const field = screen.getByLabelText('Target URL');
  fireEvent.paste(field, {
    clipboardData: transferOf({ text: 'https://bad.example/pay/inv=\r\noice' }),
  });
  expect(field).toHaveValue('https://bad.example/pay/invoice');
});

test('credits without a quota read Unlimited', async () => {
  const credits = { ...scannerInfo.credits, isUnlimited: true };
  await showForm(undefined, reply(200, { ...scannerInfo, credits }));
  expect(screen.getByRole('group', { name: 'Scan Credits' })).toHaveTextContent(
    /^Scan Credits UnlimitedYour key has no daily quota$/,
  );
});

test('leads someone who comes back with an ID to the tracking page', async () => {
  await showForm();
  fireEvent.click(screen.getByRole('link', { name: 'Follow it by its ID' }));
  expect(currentPath()).toBe('/reports');
});

test('Private outlasts a reload, and the link is not stored', async () => {
  await showForm();
  enter('Scan Visibility', 'private');
  enter('Target URL', 'bad.example/secret');
  expect(JSON.stringify(sessionStorage)).not.toContain('secret');
  cleanup();
  const { sent } = await showForm();
  await submit('bad.example');
  expect(sent).toMatchObject([{ visibility: 'private' }]);
});

test('a member is told that the team can read a private report', async () => {
  await showForm(undefined, undefined, { name: 'Night shift', role: 'analyst' });
  enter('Scan Visibility', 'private');
  expect(screen.getByText(/Only your team and people who have its link/)).toBeInTheDocument();
});

test('where storage is forbidden, Private still outlasts the form', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const { remount } = await showForm();
  enter('Scan Visibility', 'private');
  remount();
  expect(screen.getByLabelText('Scan Visibility')).toHaveValue('private');
});

test.each(['{', 'null', '{"visibility":"team","userAgent":7}'])(
  'stored options of %s give the defaults',
  async (stored) => {
    sessionStorage.setItem('phishdown.scanOptions', stored);
    const { sent } = await showForm();
    await submit('bad.example');
    expect(sent).toEqual([
      { url: 'bad.example', userAgent: 'random', referrer: 'none', visibility: 'public' },
    ]);
  },
);

describe('with several locations', () => {
  const info = reply(200, { ...scannerInfo, locations: ['United States', 'Germany'] });

  test.each([
    ['Germany', 'Germany'],
    ['United States', undefined],
  ])('the choice of %s sends %p', async (choice, location) => {
    const { sent } = await showForm(undefined, info);
    enter('Location', 'Germany');
    enter('Location', choice);
    expect(screen.getByRole('combobox', { name: 'Location' })).toHaveValue(choice);
    await submit('bad.example');
    expect(sent.map((request) => request.location)).toEqual([location]);
  });

  test('a kept choice that is no longer on offer is not sent', async () => {
    await showForm(undefined, info);
    enter('Location', 'Germany');
    cleanup();
    const { sent } = await showForm();
    await submit('bad.example');
    expect(sent[0]).not.toHaveProperty('location');
  });
});
