import { currentPath, mockApi, problem, renderRemote, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import SearchPage from '../exposed/SearchPage';
import { foundScan, pageOf } from '../testing/search';

const summary = {
  total: 1000,
  isTotalCapped: true,
  verdicts: [{ label: 'malicious', query: 'verdict:malicious', count: 1000 }],
  brands: [{ label: 'PayPal', query: 'brand:PayPal', count: 2 }],
  networks: [],
  days: [{ label: '2026-03-04', query: 'date:2026-03-04', count: 1000 }],
};
const get = (path, query) => `GET /api/search${path}?${new URLSearchParams(query)}`;
const found = (q, page = pageOf([foundScan(2), foundScan(1)])) => ({
  [get('', { q })]: () => reply(200, page),
  [get('/summary', { q })]: () => reply(200, summary),
});

function show(q, routes) {
  const fetch = mockApi(routes);
  return { fetch, ...renderRemote(SearchPage, {}, `/search?q=${encodeURIComponent(q)}`) };
}
const box = () => screen.getByRole('combobox');
const type = (value) => fireEvent.change(box(), { target: { value } });
const key = (name) => fireEvent.keyDown(document.activeElement, { key: name });
const link = (name) => screen.findByRole('link', { name });
const shownQuery = () => new URLSearchParams(currentPath().split('?')[1]).get('q');

test('with no query it lists recent scans as text, a page at a time, and arrows move among them', async () => {
  const { container } = show('', {
    ...found('', pageOf([foundScan(3)], { total: 10_000, isTotalCapped: true, nextCursor: '3' })),
    [get('', { q: '', cursor: '3' })]: () =>
      reply(200, pageOf([foundScan(2, { visibility: 'private' })])),
  });
  const list = await screen.findByRole('region', { name: 'Recent Scans' });
  expect(list).toHaveTextContent(
    /10,000\+ scans.*Threat Detected · 90\/100.*<img.*Imitates PayPal/,
  );
  expect(screen.getByAltText('Screenshot of scan 3')).toHaveAttribute(
    'src',
    '/api/scan/3/screenshot',
  );
  fireEvent.click(screen.getByRole('button', { name: 'Show more scans' }));
  await waitFor(() => expect(document.activeElement).toHaveAttribute('href', '/scan/2'));
  expect(list).toHaveTextContent('Private');
  key('ArrowUp');
  expect(document.activeElement).toHaveAttribute('href', '/scan/3');
  expect(container.querySelector('img[src="x"], a[href^="http"]')).toBeNull();
});

test('a field and a value are chosen by keyboard, and the search goes into the address', async () => {
  show('', {
    ...found(''),
    ...found('a brand:"Pay Pal"'),
    [get('/suggestions', { field: 'brand', prefix: '' })]: () =>
      reply(200, { items: [{ label: 'Pay Pal', query: 'brand:"Pay Pal"' }] }),
  });
  box().focus();
  type('a B');
  expect(screen.getAllByRole('option').map((option) => option.firstChild.textContent)).toEqual([
    'brand:',
    'bot:',
  ]);
  key('ArrowUp');
  key('ArrowDown');
  expect(box()).toHaveAttribute(
    'aria-activedescendant',
    screen.getByRole('option', { name: /^brand:/, selected: true }).id,
  );
  key('Enter');
  await screen.findByRole('option', { name: 'brand:"Pay Pal"' });
  key('Escape');
  expect(box()).toHaveAttribute('aria-expanded', 'false');
  key('ArrowDown');
  fireEvent.click(await screen.findByRole('option'));
  fireEvent.submit(box().form);
  await screen.findByRole('region', { name: 'Results' });
  expect(shownQuery()).toBe('a brand:"Pay Pal"');
});

test('a count or a day narrows the query, and widens it when it is chosen again', async () => {
  show('a OR b', {
    ...found('a OR b'),
    ...found('(a OR b) AND brand:PayPal'),
    ...found('(a OR b)'),
  });
  const unfold = async () =>
    fireEvent.click(await screen.findByRole('button', { name: /^Verdicts, brands/ }));
  await unfold();
  expect(await link('Threat Detected: 1,000 scans')).toBeInTheDocument();
  expect(screen.getByText('These counts are of the newest 1,000 results.')).toBeVisible();
  fireEvent.click(await link('PayPal: 2 scans'));
  expect(box()).toHaveValue('(a OR b) AND brand:PayPal');
  await unfold();
  fireEvent.click(await screen.findByRole('link', { name: 'PayPal: 2 scans', current: true }));
  fireEvent.click(await link('Mar 4, 2026: 1,000 scans'));
  expect(shownQuery()).toBe('(a OR b) AND date:2026-03-04');
});

test('a bad query is shown with its fault marked', async () => {
  const fault = problem(400, 'bad_query', 'There is no field "brnd".', {
    at: { start: 2, end: 6 },
  });
  show('a brnd:x', { [get('', { q: 'a brnd:x' })]: () => fault });
  expect((await screen.findByRole('alert')).querySelector('mark')).toHaveTextContent(/^brnd$/);
  expect(box()).toBeInvalid();
  expect(box()).toHaveAccessibleDescription(/There is no field "brnd"/);
});

test('a search that failed can be repeated, and may find nothing', async () => {
  const answer = jest
    .fn(() => reply(200, pageOf([])))
    .mockReturnValueOnce(problem(500, 'x', 'Broke.'));
  show('a', { [get('', { q: 'a' })]: answer });
  expect(await screen.findByRole('alert')).toHaveTextContent('Broke.');
  fireEvent.submit(box().form);
  expect(await screen.findByText('No scans match')).toBeVisible();
});

test('a refused download says why', async () => {
  const { host, fetch } = show('a', {
    ...found('a'),
    [get('.csv', { q: 'a' })]: () => problem(429, 'rate_limited', 'Wait a minute.'),
  });
  fireEvent.click(await screen.findByRole('button', { name: 'Download CSV' }));
  await waitFor(() =>
    expect(host.toast).toHaveBeenCalledWith(
      expect.objectContaining({ description: '429: Wait a minute.' }),
    ),
  );
  expect(fetch).toHaveBeenCalledWith('/api/search.csv?q=a', { credentials: 'include' });
});
