import { mockApi, renderRemote, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import BatchesPage from '../exposed/BatchesPage';
import { batchOf } from '../testing/batch';

function showBatches(member) {
  const newest = batchOf([], { name: 'a.csv', madeBy: 'Ann', total: 9, finished: 4, malicious: 2 });
  const fetch = mockApi({
    'GET /api/session': () => reply(200, { member }),
    'GET /api/batches?offset=0': () => reply(200, { total: 51, items: [newest] }),
    'GET /api/batches?offset=50': () => reply(200, { total: 51, items: [batchOf([], { id: 1 })] }),
  });
  renderRemote(BatchesPage, {}, '/batches');
  return fetch;
}

test('lists the team’s batches, a page at a time', async () => {
  showBatches({ name: 'Ann', role: 'scanner' });
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    /a\.csv9 links.*Ann2 threats4 of 9 done/,
  );
  expect(screen.getByRole('link', { name: 'New Batch' })).toHaveAttribute('href', '/');
  fireEvent.click(screen.getByRole('link', { name: 'Older' }));
  expect(await screen.findByRole('link', { name: 'Batch #1' })).toHaveAttribute(
    'href',
    '/batches/1',
  );
});

test('asks a visitor to sign in first', async () => {
  const fetch = showBatches(null);
  await screen.findByRole('heading', { name: 'Sign In' });
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(['/api/session']);
});
