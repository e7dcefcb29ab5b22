import { EXPORT_FORMATS } from '@phishdown/contract';
import { problem, reply } from '@phishdown/sdk/testing';
import { screen } from '@testing-library/react';
import { region, settle, showFeed } from '../../testing/feed';
import { listed, pageOf } from '../../testing/fixtures';
import { snippetFor } from './snippet';

const stale = {
  name: 'wallets',
  homepage: 'https://lists.example/',
  licence: 'DBAD',
  isPublished: false,
  entries: 1200,
  skipped: 3,
  heldBack: 0,
  currentAt: new Date(Date.now() - 3.5 * 3600_000).toISOString(),
  error: 'The download was cut short.',
};

test('each source shows its age, counts, licence and last error', async () => {
  const fresh = { ...stale, name: 'ours', homepage: 'javascript:1', currentAt: null, error: null };
  await showFeed({ 'GET /api/lists': () => reply(200, { lists: [stale, fresh] }) });
  const [first, second] = region('Sources').getAllByRole('listitem');
  expect(first).toHaveTextContent(
    /Matching only.*1,200 entries, 3 skipped.*3 hours ago.*DBAD.*cut short.*last good copy/,
  );
  expect(second).toHaveTextContent('The first import is under way.');
  expect(region('Sources').getAllByRole('link')).toHaveLength(1);
});

test('the sources stay when a refresh fails, with a warning', async () => {
  const lists = jest
    .fn(() => problem(503, 'down', 'Try later.'))
    .mockReturnValueOnce(reply(200, { lists: [stale] }));
  await showFeed({ 'GET /api/lists': lists });
  await settle(60_000);
  expect(region('Sources').getByText('wallets')).toBeVisible();
  expect(region('Sources').getByRole('alert')).toHaveTextContent('503: Try later.');
});

test('every export has a link', async () => {
  await showFeed();
  const links = region('Exports').getAllByRole('link');
  expect(links.map((link) => link.getAttribute('href'))).toEqual(
    ['urls', ...EXPORT_FORMATS].map((format) => `/api/blocklist.${format}`),
  );
});

test('the preview and the snippet follow the controls', async () => {
  const { user, press } = await showFeed({
    'GET http://localhost/api/domains?limit=50&q=bank': () => pageOf([listed('bank.example')]),
  });
  await user.selectOptions(screen.getByLabelText('Theme'), 'Dark');
  await user.type(screen.getByLabelText('Count'), '9');
  await user.type(screen.getByLabelText('Name contains'), 'bank');
  await settle(250);
  expect(region('Latest malicious domains').getByText('bank.example')).toBeVisible();
  await press('Copy Snippet');
  expect(await navigator.clipboard.readText()).toBe(
    '<script async src="http://localhost/embed.js" data-theme="dark" data-count="50" data-filter="bank"></script>',
  );
});

test('a filter cannot break out of its attribute', () => {
  const filter = '"></script><b>&amp;';
  const parent = document.createElement('div');
  parent.innerHTML = snippetFor('https://pd.example', { theme: 'auto', count: 5, filter });
  expect([...parent.children].map((child) => child.dataset.filter)).toEqual([filter]);
});
