import { problem, reply } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inRegion, region, showReport } from '../../testing/report';

const earlier = {
  id: 3,
  url: 'https://login.bad.example/old',
  verdict: 'clean',
  maliciousScore: 4,
  createdAt: new Date(2026, 1, 2, 8, 5).toISOString(),
};

test('a private report asks with its key, and links to public scans without it', async () => {
  const routes = { 'GET /api/scan/7/earlier?key=k1': () => reply(200, [earlier]) };
  await showReport({ visibility: 'private' }, { accessKey: 'k1', routes });
  const link = await inRegion('Related Scans').findByRole('link', { name: /^Scan #/ });
  expect(link).toHaveTextContent('Scan #3 · Feb 2, 2026 08:05');
  expect(link).toHaveAttribute('href', '/scan/3');
  expect(region('Related Scans')).toHaveTextContent(`Site Clean · 4/100${earlier.url}`);
});

test('a failure is not taken for a host with no history, and can be retried', async () => {
  const answer = jest
    .fn(() => reply(200, [earlier]))
    .mockReturnValueOnce(problem(500, 'internal', 'No.'));
  await showReport({}, { routes: { 'GET /api/scan/7/earlier': answer } });
  await userEvent.click(await screen.findByRole('button', { name: 'Try Again' }));
  expect(await screen.findByRole('link', { name: /^Scan #3/ })).toBeVisible();
});
