import { mockApi, problem, renderRemote, reply } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import HostPage from '../exposed/HostPage';
import { inRegion, region } from '../testing/report';
import { foundScan, pageOf } from '../testing/search';

const { host, scannedAt: at } = foundScan(1);
const unknown = {
  host,
  query: 'host:login.bad.example',
  scans: pageOf([]),
  firstScannedAt: null,
  listings: [],
  clearedAt: null,
  cases: [],
};

function show(answer) {
  mockApi({ 'GET /api/hosts/login.bad.example': () => answer });
  renderRemote(HostPage, { hostName: host.name });
  return screen.findByRole('heading', { level: 1 });
}

test('it shows scans, listings and cases, and links only the cases that the reader may open', async () => {
  const opened = { status: 'submitted', openedAt: at, updatedAt: at };
  await show(
    reply(200, {
      ...unknown,
      scans: pageOf([foundScan(1)], { total: 40, nextCursor: '1' }),
      listings: [
        {
          entry: 'bad.example',
          scope: 'host',
          source: 'A List',
          listedAt: at,
          evidence: 'It is listed.',
          scanId: null,
        },
      ],
      clearedAt: at,
      cases: [
        { ...opened, id: 5 },
        { ...opened, id: null },
      ],
    }),
  );
  expect(screen.getByRole('link', { name: 'See all 40 scans' })).toHaveAttribute(
    'href',
    '/search?q=host%3Alogin.bad.example',
  );
  expect(region('Listings')).toHaveTextContent(/A List.*bad\.example and its subdomains/);
  expect(inRegion('Takedown Cases').getByRole('link')).toHaveAttribute(
    'href',
    '/review?section=cases&case=5',
  );
  expect(screen.getByText(/An appeal cleared this host/)).toBeVisible();
});

test('a host with no history is not called safe', async () => {
  await show(reply(200, unknown));
  expect(region('Scans')).toHaveTextContent('does not make it safe');
});

test('a name that is no host is not found', async () => {
  expect(await show(problem(400, 'invalid_request', 'No.'))).toHaveTextContent('Host Not Found');
});
