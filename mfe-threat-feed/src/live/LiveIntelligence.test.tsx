import {
  advance,
  colorOf,
  mockApi,
  problem,
  pulses,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import LiveIntelligence from '../exposed/LiveIntelligence';
import { region, settle } from '../testing/feed';
import { at } from '../testing/fixtures';

const stats = {
  threatsToday: 0,
  threatsThisWeek: 1234,
  takedownsCompleted: 2,
  allTimeTakedowns: 3,
  sitesProtected: 4,
  trend: [
    { date: '2026-03-01', threats: 7 },
    { date: '2026-03-02', threats: 0 },
  ],
};

const detection = (id, more = {}) => ({
  id,
  domain: 'bakery.example',
  unicode: null,
  url: 'https://bakery.example/',
  brand: null,
  threatLevel: 'critical',
  confidence: 91,
  maliciousScore: 88,
  dateDetected: at('2026-03-04T15:06:07'),
  completedAt: null,
  ...more,
});

async function show(detections = []) {
  jest.useFakeTimers();
  const api = {
    stats: jest.fn(() => reply(200, stats)),
    feed: jest.fn(() => reply(200, detections)),
  };
  mockApi({ 'GET /api/stats': api.stats, 'GET /api/threat-feed': api.feed });
  renderRemote(LiveIntelligence);
  await settle();
  return api;
}

const figures = () => screen.getAllByRole('term').map((term) => term.nextSibling.textContent);

test('shows the five statistics, the trend in words too, and View All', async () => {
  await show();
  expect(screen.getAllByRole('term').map((term) => term.textContent)).toEqual([
    'Threats Today',
    'Threats This Week',
    'Takedowns Completed',
    'All-Time Takedowns',
    'Sites Protected',
  ]);
  expect(figures()).toEqual(['0', '1,234', '2', '3', '4']);
  expect(screen.getByText(/The most was 7, on Mar 1/)).toBeVisible();
  expect(screen.getByRole('list', { name: 'Threats on each day' })).toHaveTextContent(
    'Mar 1, 2026: 7 threatsMar 2, 2026: 0 threats',
  );
  expect(screen.getByText('No detections yet')).toBeVisible();
  expect(screen.getByRole('link', { name: 'View All' })).toHaveAttribute('href', '/threats');
});

test('shows five detections, with the path where there is one', async () => {
  await show([
    detection(9, { url: 'https://bakery.example/wp/login' }),
    detection(8, { threatLevel: null, dateDetected: null, unicode: 'bäkery.example' }),
    ...[7, 6, 5, 4].map((id) => detection(id)),
  ]);
  const links = region('Latest Detections').getAllByRole('link');
  expect(links).toHaveLength(5);
  expect(links[0]).toHaveAttribute('href', '/scan/9');
  expect(links[0]).toHaveTextContent(
    'CRITICALbakery.example/wp/login88/10091% confidence · 3/4/2026, 3:06:07 PM',
  );
  expect(links[1]).toHaveTextContent(/PENDINGbakery.examplereads as bäkery.*Processing\.\.\./);
});

test('only a critical detection has a pulsing dot, which is red', async () => {
  const levels = ['critical', 'high', 'medium', 'low'];
  await show(levels.map((threatLevel, id) => detection(id, { threatLevel })));
  const badges = levels.map((level) => screen.getByText(level.toUpperCase()));
  expect(badges.map(pulses)).toEqual([true, false, false, false]);
  expect(colorOf(badges[0])).toBe('var(--pd-red)');
});

test('polls the statistics every 30 s and the detections every 10 s', async () => {
  const api = await show();
  for (let step = 0; step < 3; step++) await advance(10_000);
  expect([api.stats.mock.calls.length, api.feed.mock.calls.length]).toEqual([2, 4]);
});

test('a failed call shows dashes, keeps the detections, and can be retried', async () => {
  const api = await show([detection(1)]);
  api.stats.mockImplementationOnce(() => problem(500, 'oops', 'Broken.'));
  api.feed.mockImplementation(() => problem(500, 'oops', 'Broken.'));
  await settle(30_000);
  expect(figures()).toEqual(['–', '–', '–', '–', '–']);
  expect(region('Latest Detections').getByText('Not updating')).toBeVisible();
  expect(region('Latest Detections').getAllByRole('link')).toHaveLength(1);
  fireEvent.click(screen.getByRole('button', { name: 'Retry' }));
  await settle();
  expect(figures()[1]).toBe('1,234');
});

test('says what Threats Today counts', async () => {
  await show();
  expect(screen.getByText('Threats Today').parentElement).toHaveTextContent(
    'Distinct malicious hosts since 00:00 UTC',
  );
});
