import { Logo } from '@phishdown/sdk';
import {
  advance,
  currentPath,
  FakeEventSource,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { act, render, screen } from '@testing-library/react';
import LoadingPage from '../exposed/LoadingPage';
import { completedScan, pendingScan, scannerInfo } from '../testing/fixtures';

async function showLoading({ typicalSeconds = null, first = reply(200, pendingScan) } = {}) {
  jest.useFakeTimers();
  const check = jest.fn(() => first);
  mockApi({
    'GET /api/scan/7?key=k1': check,
    'GET /api/scanner': () => reply(200, { ...scannerInfo, typicalSeconds }),
  });
  renderRemote(LoadingPage, { scanId: '7', accessKey: 'k1' });
  await advance(0);
  return check;
}

const progress = () => Number(screen.getByRole('progressbar').getAttribute('aria-valuenow'));

test('shows the logo and a title', async () => {
  await showLoading();
  const title = screen.getByRole('heading', { name: 'Security Scan in Progress' });
  expect(title.previousSibling).toContainHTML(render(<Logo size={52} />).container.innerHTML);
});

test('rotates five captions, one every 2 s, beside a tip', async () => {
  await showLoading();
  expect(screen.getByText('Security tip')).toBeVisible();
  for (const caption of [
    'Initiating analysis...',
    'Checking phishing databases...',
    'Analyzing domain reputation...',
    'Examining SSL certificates...',
    'Generating threat report...',
    'Initiating analysis...',
  ]) {
    expect(screen.getByText(caption)).toBeVisible();
    await advance(2000);
  }
});

test.each([
  [null, '30-60 seconds'],
  [0.3, 'about 1 second'],
  [4.2, 'about 4 seconds'],
])('expects a typical time of %p to take %p', async (typicalSeconds, text) => {
  await showLoading({ typicalSeconds });
  expect(screen.getByText(`Expected scan time: ${text}`)).toBeVisible();
});

test('progress grows by at most 15 a second, never trails the stage, and stops at 95', async () => {
  jest.spyOn(Math, 'random').mockReturnValue(1);
  await showLoading();
  await advance(1000);
  expect(progress()).toBe(15);
  act(() => FakeEventSource.opened[0].send({ status: 'pending', stage: 'gathering' }));
  await advance(0);
  expect(progress()).toBe(60);
  await advance(20_000);
  expect(progress()).toBe(95);
});

test('an event ends the wait at once, and the key is kept', async () => {
  const check = await showLoading();
  const [events] = FakeEventSource.opened;
  expect(events.url).toBe('/api/scan/7/events?key=k1');
  check.mockReturnValue(reply(200, completedScan));
  act(() => events.send({ status: 'completed', stage: 'done' }));
  await advance(1);
  expect(currentPath()).toBe('/scan-results/7?key=k1');
  expect(events.closed).toBe(true);
});

test.each(['completed', 'failed'])(
  'without events, a poll after 3 s finds a %s scan',
  async (status) => {
    const check = await showLoading();
    check.mockReturnValue(reply(200, { ...completedScan, status }));
    await advance(2990);
    expect(check).toHaveBeenCalledTimes(1);
    await advance(20);
    expect(currentPath()).toBe('/scan-results/7?key=k1');
  },
);

test('a failed status check is only logged, and the checks go on', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const check = await showLoading({ first: reply(502, 'Bad Gateway') });
  await advance(2000);
  expect(log).toHaveBeenCalled();
  expect(screen.getByRole('progressbar')).toBeVisible();
  check.mockReturnValue(reply(200, completedScan));
  await advance(3000);
  expect(currentPath()).toBe('/scan-results/7?key=k1');
});

test('does not wait for a scan that does not exist', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  await showLoading({ first: problem(404, 'not_found', 'No such scan.') });
  await advance(2000);
  expect(screen.getByRole('heading', { name: 'Scan Not Found' })).toBeVisible();
});

test('says that the connection is lost, and moves on once it is back', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const check = await showLoading();
  check.mockImplementation(() => Promise.reject(new TypeError('Failed to fetch')));
  await advance(4500);
  expect(screen.getByRole('alert')).toHaveTextContent('The connection is lost');
  expect(screen.queryByRole('progressbar')).toBeNull();
  check.mockReturnValue(reply(200, completedScan));
  await advance(3100);
  expect(currentPath()).toBe('/scan-results/7?key=k1');
});

describe('in the queue', () => {
  const queued = (queue) => reply(200, { ...pendingScan, queue });
  const send = (progress) =>
    act(() => FakeEventSource.opened[0].send({ status: 'pending', ...progress }));

  test('says the place and the wait, and the bar starts only with the scan', async () => {
    jest.spyOn(Math, 'random').mockReturnValue(1);
    const check = await showLoading({ first: queued({ place: 4, seconds: 42 }) });
    await advance(1600);
    expect(screen.getByRole('status')).toHaveTextContent(/number 4 in the queue.*about 40 seconds/);
    expect(screen.queryByRole('progressbar')).toBeNull();
    check.mockReturnValue(queued({ place: 2, seconds: 20 }));
    await advance(6000);
    expect(screen.getByRole('status')).toHaveTextContent('number 2');
    send({ stage: 'queued', queue: { place: 1, seconds: null } });
    await advance(1);
    expect(screen.getByRole('status')).toHaveTextContent(/You are next.*when its turn comes/);
    send({ stage: 'capturing' });
    await advance(1);
    expect(progress()).toBe(20);
  });

  test('a scan that starts at once never mentions it', async () => {
    await showLoading({ first: queued({ place: 1, seconds: 0 }) });
    await advance(1000);
    expect(screen.queryByText(/queue/i)).toBeNull();
    send({ stage: 'capturing' });
    await advance(1000);
    expect(screen.queryByText(/queue/i)).toBeNull();
  });
});

test('shows early warnings as text, says that the verdict is to come, and is silent without any', async () => {
  const withWarnings = (earlyWarnings) => reply(200, { ...pendingScan, earlyWarnings });
  const finding = { id: 'brand-name', group: 'name', severity: 'high', points: 30, evidence: '' };
  const addressFindings = [{ ...finding, description: 'The name imitates <b>PayPal</b>.' }];
  const listMatches = ['a.example', 'a.example/pay'].map((entry) => ({ source: 'Lures', entry }));

  const check = await showLoading({
    first: withWarnings({ listMatches: [], addressFindings: [] }),
  });
  expect(screen.queryByRole('alert')).toBeNull();
  expect(document.body).not.toHaveTextContent(/clean|\bsafe|not listed/i);

  check.mockImplementation(() => withWarnings({ listMatches: [], addressFindings }));
  await advance(3100);
  expect(screen.getByRole('alert')).toHaveTextContent(
    /looks suspiciousDo not open it.*still to come.*imitates <b>PayPal<\/b>/,
  );

  check.mockImplementation(() => withWarnings({ listMatches, addressFindings }));
  await advance(3100);
  expect(screen.getByRole('alert')).toHaveTextContent(
    /on a phishing listDo not open it.*still to come.*listed by Lures\..*imitates/,
  );
  expect(screen.getByRole('progressbar')).toBeVisible();
});
