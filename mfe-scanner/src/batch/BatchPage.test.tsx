import {
  advance,
  currentPath,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import BatchPage from '../exposed/BatchPage';
import { batchOf, itemOf } from '../testing/batch';
import { enter, press } from '../testing/controls';
import { scannerInfo } from '../testing/fixtures';

const threat = { verdict: 'malicious', visibility: 'private' };
const done = [
  itemOf(3, 'bad.example', { ...threat, score: 90, accessKey: 's3', brand: 'PayPal' }),
  itemOf(4, 'evil.example', { ...threat, score: 60, accessKey: 's4' }),
  itemOf(1, 'alpha.example'),
];
const waiting = itemOf(2, 'later.example', { state: 'waiting', verdict: null, score: null });
const running = batchOf([...done, waiting], { secondsLeft: 130 });

async function showBatch(batch, { query = '', routes = {} } = {}) {
  jest.useFakeTimers();
  const check = jest.fn(() => (batch ? reply(200, batch) : problem(404, 'not_found', 'No.')));
  mockApi({
    'GET /api/batches/3?key=k': check,
    'GET /api/scanner': () => reply(200, scannerInfo),
    ...routes,
  });
  renderRemote(BatchPage, { batchId: '3', accessKey: 'k' }, `/batches/3?key=k${query}`);
  await advance(0);
  return check;
}

const lines = () => [...document.querySelectorAll('td:first-child')].map((td) => +td.textContent);
const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href');
const dialog = () => within(screen.getByRole('dialog'));

test('follows a batch through a lost connection, and stops asking when it has finished', async () => {
  const check = await showBatch(running);
  expect(screen.getByText('3 of 4 links done')).toBeVisible();
  expect(screen.getByText('Time left: about 2 minutes')).toBeVisible();
  check.mockRejectedValue(new TypeError('Failed to fetch'));
  await advance(2100);
  expect(screen.getByRole('alert')).toHaveTextContent('The connection is lost');
  expect(lines()).toEqual([3, 4, 1, 2]);
  check.mockResolvedValue(reply(200, batchOf([...done, itemOf(2, 'later.example')])));
  await advance(2100);
  expect(screen.getByText('Finished: 4 of 4 links done')).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
  await advance(10_000);
  expect(check).toHaveBeenCalledTimes(3);
});

test('leads to each report and the CSV with their keys, and names what was left out', async () => {
  const rejected = [{ line: 5, text: 'ftp://x', reason: 'Only http and https are scanned.' }];
  await showBatch(batchOf(done, { rejected, duplicates: 2 }));
  expect(hrefOf('Scan #103')).toBe('/scan/103?key=s3');
  expect(hrefOf('Download CSV')).toBe('/api/batches/3.csv?key=k');
  expect(screen.getByRole('region', { name: 'Left Out' })).toHaveTextContent(
    /2 duplicates skipped.*Line 5: ftp:\/\/xOnly http/,
  );
  expect(screen.getByText(/the only way back/)).toBeVisible();
});

test('filters and order go into the address, beside the key', async () => {
  await showBatch(running);
  press('Threat Detected 2');
  press('Score');
  expect(lines()).toEqual([4, 3]);
  enter('Filter links', 'paypal');
  await advance(300);
  expect(lines()).toEqual([3]);
  expect(currentPath()).toBe('/batches/3?key=k&show=malicious&sort=score&q=paypal');
  enter('Filter links', 'nothing');
  press('Clear Filters');
  expect(lines()).toHaveLength(4);
});

test.each([
  ['&show=clean,waiting&sort=-line', [2, 1]],
  ['&q=EVIL', [4]],
  ['&show=nonsense&sort=constructor', [3, 4, 1, 2]],
])('the address %s shows the lines %p', async (query, shown) => {
  await showBatch(running, { query });
  expect(lines()).toEqual(shown);
});

test('1,000 rows come a page at a time, and a page that empties gives way to the last', async () => {
  const all = Array.from({ length: 1000 }, (_, index) => ({
    ...waiting,
    line: index,
    scanId: index,
  }));
  const check = await showBatch(batchOf(all), { query: '&show=waiting' });
  expect(lines()).toHaveLength(50);
  fireEvent.click(screen.getByLabelText('Last links'));
  check.mockReturnValue(reply(200, batchOf(all.slice(0, 51))));
  await advance(4100);
  expect(lines()).toEqual([50]);
});

test('cancels only once that is confirmed', async () => {
  const cancelled = batchOf([...done, { ...waiting, state: 'cancelled' }], { isCancelled: true });
  const cancel = jest.fn(() => reply(200, cancelled));
  await showBatch(running, { routes: { 'POST /api/batches/3/cancel?key=k': cancel } });
  press('Cancel Batch');
  expect(screen.getByRole('dialog')).toHaveTextContent('1 waiting link');
  press('Keep Scanning');
  expect(cancel).not.toHaveBeenCalled();
  press('Cancel Batch');
  fireEvent.click(dialog().getByRole('button', { name: 'Cancel Batch' }));
  await advance(10);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(screen.getByText('Cancelled: 3 of 4 links done')).toBeVisible();
});

test('reports the threats that have no report, and shows each answer', async () => {
  const report = jest.fn(() =>
    reply(200, {
      reported: [{ scanId: 103, reportId: 'PD-2026-000001' }],
      refused: [{ scanId: 104, reason: 'Too many reports today.' }],
    }),
  );
  const earlier = itemOf(5, 'old.example', { ...threat, reportId: 'PD-2026-000009' });
  await showBatch(batchOf([...done, earlier]), {
    routes: { 'POST /api/batches/3/report?key=k': report },
  });
  expect(hrefOf('Track PD-2026-000009')).toBe('/reports/PD-2026-000009');
  press('Report for Takedown (2)');
  expect(dialog().getByText('Filing makes part of 2 private scans public')).toBeVisible();
  press('Submit 2 Reports');
  await advance(10);
  expect(JSON.parse(report.mock.calls[0][0].body)).toEqual({
    reportType: 'takedown',
    description: expect.stringContaining('malicious'),
    scanIds: [103, 104],
  });
  expect(screen.getByRole('dialog', { name: '1 Report Filed, 1 Refused' })).toHaveTextContent(
    'evil.example/Not reported: Too many reports today.',
  );
  expect(hrefOf('Track PD-2026-000001')).toBe('/reports/PD-2026-000001?key=s3');
});

test('a batch that cannot be opened is asked for once', async () => {
  const check = await showBatch(null);
  await advance(10_000);
  expect(screen.getByRole('heading', { name: 'Batch Not Found' })).toBeVisible();
  expect(check).toHaveBeenCalledTimes(1);
});
