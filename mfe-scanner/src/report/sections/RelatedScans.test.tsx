import { advance, reply } from '@phishdown/sdk/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { completedScan } from '../../testing/fixtures';
import { inRegion, region, showReport } from '../../testing/report';

const fact = (field, value, others) => ({
  field,
  value,
  note: null,
  query: `${field}:${value}`,
  others,
  isOthersCapped: others === 1000,
});
const items = [
  fact('wallet', '0x1', 0),
  ...[1, 2, 3, 4, 5, 6].map((n) => fact('domain', `cdn${n}.example`, 1000)),
  fact('bot', 'telegram-70', 5),
];

afterEach(() => {
  jest.useRealTimers();
  delete globalThis.IntersectionObserver;
});

test('facts load when they near the screen, the most telling first, and fold', async () => {
  let notify;
  globalThis.IntersectionObserver = jest.fn((callback) => {
    notify = callback;
    return { observe() {}, disconnect() {} };
  });
  const facts = jest.fn(() => reply(200, { items }));
  await showReport({}, { accessKey: 'k', routes: { 'GET /api/scan/7/facts?key=k': facts } });
  expect(facts).not.toHaveBeenCalled();
  act(() => notify([{ isIntersecting: true }]));
  const panel = inRegion('Related Scans');
  const rows = await panel.findAllByRole('listitem');
  expect(rows).toHaveLength(6);
  expect(rows[0]).toHaveTextContent('Chat bot telegram-70 5 other scans');
  expect(rows[0].firstChild).toHaveAttribute('href', '/search?q=bot%3Atelegram-70');
  expect(rows[1]).toHaveTextContent('1,000+ other scans');
  fireEvent.click(panel.getByRole('button', { name: 'Show all 8 facts' }));
  expect(panel.getByRole('link', { name: 'Wallet 0x1 No other scan' })).toBeVisible();
  expect(panel.getByRole('link', { name: 'Host history' })).toHaveAttribute(
    'href',
    `/hosts/${completedScan.host.name}`,
  );
});

test('the facts and the campaign of a new scan arrive by themselves, and then the asking stops', async () => {
  jest.useFakeTimers();
  let isIndexed = false;
  const completedAt = new Date().toISOString();
  const { fetch } = await showReport(
    {},
    {
      routes: {
        'GET /api/scan/7': () =>
          reply(200, { ...completedScan, completedAt, campaignId: isIndexed ? 3 : null }),
        'GET /api/scan/7/facts': () => reply(200, { items: isIndexed ? items : [] }),
      },
    },
  );
  await advance(100);
  expect(region('Related Scans')).toHaveTextContent('not in the search yet');
  isIndexed = true;
  await advance(2500);
  expect(region('Related Scans')).toHaveTextContent('telegram-70');
  expect(screen.getByRole('link', { name: 'View Campaign' })).toHaveAttribute(
    'href',
    '/campaigns/3',
  );
  fetch.mockClear();
  await advance(10_000);
  expect(fetch).not.toHaveBeenCalled();
});

test('a finding leads to its campaign', async () => {
  await showReport({ threatIndicators: [{ ...completedScan.threatIndicators[0], campaignId: 4 }] });
  expect(
    inRegion('Threat Analysis').getByRole('link', { name: 'See the campaign' }),
  ).toHaveAttribute('href', '/campaigns/4');
});
