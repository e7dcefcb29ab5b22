import { currentPath, problem, reply } from '@phishdown/sdk/testing';
import { screen, within } from '@testing-library/react';
import { FIRST_PAGE, region, rows, scrollToRow, settle, showFeed } from '../testing/feed';
import { at, listed, numbered, pageOf } from '../testing/fixtures';

const down = () => problem(503, 'down', 'Try later.');

describe('the page', () => {
  test('shows its links, the total, the time, the TLDs and both spellings of a name', async () => {
    const items = [listed('xn--bnk-qla.example', { unicode: 'bänk.example', reportCount: 3 })];
    await showFeed({ [FIRST_PAGE]: () => pageOf(items, { total: 10000, hasMoreThanTotal: true }) });
    expect(screen.getByRole('link', { name: 'Main' })).toHaveAttribute(
      'href',
      'https://main.example/',
    );
    expect(screen.getByRole('link', { name: 'Live' })).toHaveAttribute('href', '/#live');
    expect(screen.getByText('Total: 10,000+')).toBeVisible();
    expect(screen.getByText('Updated: 3/5/2026, 9:00:00 AM')).toBeVisible();
    expect(screen.getByRole('group', { name: /Top-level/ })).toHaveTextContent('.example 1,200');
    expect(rows()[0]).toHaveTextContent('xn--bnk-qla.example (reads as bänk.example)');
    expect(rows()[0]).toHaveTextContent('destroylist and 2 more');
  });

  test('shows only five TLDs', async () => {
    const topTlds = [...'abcdef'].map((tld) => ({ tld, count: 1 }));
    await showFeed({ [FIRST_PAGE]: () => pageOf([], { topTlds }) });
    expect(screen.getByRole('group', { name: /Top-level/ })).toHaveTextContent(
      /TLDs.a 1.b 1.c 1.d 1.e 1$/,
    );
  });

  test('asks for the appeal form, empty or with the name of a row', async () => {
    const { host, press } = await showFeed();
    await press('Appeal');
    await press(/Why.*bad\.example/);
    await press('Is this your site? Appeal');
    expect(host.requestAppeal.mock.calls).toEqual([[{ url: '' }], [{ url: 'bad.example' }]]);
  });

  test.each([
    ['Loading…', () => new Promise(() => {})],
    ['No domains are listed yet', () => pageOf([])],
  ])('reads "%s"', async (text, answer) => {
    await showFeed({ [FIRST_PAGE]: answer });
    expect(region('Domains').getByText(text)).toBeVisible();
  });

  test('names a failure, and Retry loads the feed', async () => {
    const answer = jest.fn(() => pageOf(numbered(0, 3))).mockImplementationOnce(down);
    const { press } = await showFeed({ [FIRST_PAGE]: answer });
    expect(screen.getByRole('alert')).toHaveTextContent('503: Try later.');
    await press('Retry');
    expect(rows()).toHaveLength(3);
  });

  test.each([
    ['www.bad.example', 'bad.example', 'host', 'bad.example'],
    ['shop.example/a/b', 'shop.example/a', 'path', 'https://shop.example/a/b'],
  ])('says that %s is listed, though no name matches it', async (text, entry, scope, url) => {
    const listedAt = at('2026-01-02T03:04:05');
    const match = { entry, scope, source: 'List A', listedAt, evidence: 'Named.', scanId: null };
    const check = () => reply(200, { url: `https://${text}`, listed: true, matches: [match] });
    const { host, user, press } = await showFeed({
      [`${FIRST_PAGE}&q=${encodeURIComponent(text)}`]: () => pageOf([]),
      [`GET /api/check?url=${encodeURIComponent(text)}`]: check,
      [`GET /api/check?url=${encodeURIComponent(url)}`]: check,
    });
    await user.type(screen.getByRole('searchbox'), text);
    await settle(250);
    await settle();
    expect(screen.getByText('This address is listed').parentElement).toHaveTextContent(
      `${entry} covers it`,
    );
    expect(screen.getByText(/listed all the same/)).toBeVisible();
    expect(screen.queryByText(/Matches for|To check a link/)).toBeNull();
    await press('Why is it listed?');
    expect(screen.getByRole('dialog')).toHaveTextContent('List A');
    await press('Is this your site? Appeal');
    expect(host.requestAppeal).toHaveBeenCalledWith({ url });
  });

  test('says that a link is listed by its path, beside other domains that the filter finds', async () => {
    const text = 'shop.example/a';
    const match = {
      entry: text,
      scope: 'path',
      source: 'List A',
      listedAt: at('2026-01-02T03:04:05'),
      evidence: 'Named.',
      scanId: null,
    };
    const { user } = await showFeed({
      [`${FIRST_PAGE}&q=${encodeURIComponent(text)}`]: () => pageOf([listed('my-shop.example')]),
      [`GET /api/check?url=${encodeURIComponent(text)}`]: () =>
        reply(200, { url: `https://${text}`, listed: true, matches: [match] }),
    });
    await user.type(screen.getByRole('searchbox'), text);
    await settle(250);
    await settle();
    expect(rows()).toHaveLength(1);
    expect(screen.getByText(/Only that page is listed/)).toBeVisible();
  });

  test('shows every recent detection, even one that is listed only by its path', async () => {
    const detections = Array.from({ length: 7 }, (_none, id) => ({
      id,
      domain: `hacked${id}.example`,
      unicode: null,
      url: `https://hacked${id}.example/wp/pay`,
      brand: null,
      threatLevel: 'critical',
      confidence: 99,
      maliciousScore: 90,
      dateDetected: null,
      completedAt: null,
    }));
    await showFeed({ 'GET /api/threat-feed': () => reply(200, detections) });
    expect(
      within(screen.getByRole('region', { name: 'Latest Detections' })).getAllByRole('listitem'),
    ).toHaveLength(7);
  });

  test('asks once for a typed filter, keeps it in the address, and clears it', async () => {
    const { user, press, requests } = await showFeed({
      [`${FIRST_PAGE}&q=a%26b`]: () => pageOf([]),
    });
    await user.type(screen.getByRole('searchbox'), ' a&b');
    await settle(250);
    expect(currentPath()).toBe('/?q=+a%26b');
    expect(requests()).toHaveLength(2);
    expect(screen.getByText('No domains match the filter.')).toBeVisible();
    await press('Clear');
    await settle(250);
    expect(currentPath()).toBe('/');
    expect(screen.getByRole('searchbox')).toHaveFocus();
    expect(rows()).toHaveLength(2);
  });
});

describe('a long list', () => {
  const paged = (items = numbered(0, 100)) => pageOf(items, { total: 200, nextCursor: '7' });
  const SECOND_PAGE = `${FIRST_PAGE}&cursor=7`;

  test('renders only the rows in view, and loads the next page near the end', async () => {
    const { requests } = await showFeed({
      [FIRST_PAGE]: () => paged(),
      [SECOND_PAGE]: () => pageOf(numbered(99, 101)),
    });
    expect(rows().length).toBeLessThan(30);
    expect(requests()).toHaveLength(1);
    await scrollToRow(90);
    await scrollToRow(190);
    expect(rows().at(-1)).toHaveTextContent('bad199.example');
    expect(rows().at(-1)).toHaveAttribute('aria-posinset', '200');
    expect(requests()).toHaveLength(2);
  });

  test('refreshes with one request, and holds the news back until the reader is at the top', async () => {
    const first = jest.fn(() => paged());
    const { requests } = await showFeed({
      [FIRST_PAGE]: first,
      [SECOND_PAGE]: () => pageOf(numbered(100, 100)),
    });
    await scrollToRow(90);
    const before = rows().map((row) => row.textContent);
    first.mockImplementation(() => paged([listed('new.example'), ...numbered(0, 99)]));
    await settle(60_000);
    expect(requests().slice(2)).toEqual(['/api/domains?limit=100']);
    expect(rows().map((row) => row.textContent)).toEqual(before);
    expect(screen.getByRole('button', { name: 'The feed has changed' })).toBeVisible();
    await scrollToRow(0);
    expect(rows()[0]).toHaveTextContent('new.example');
  });

  test('keeps its rows when a refresh fails', async () => {
    await showFeed({ [FIRST_PAGE]: jest.fn(down).mockImplementationOnce(() => paged()) });
    await settle(60_000);
    expect(screen.getByRole('alert')).toHaveTextContent('The feed could not be refreshed');
    expect(rows()[0]).toHaveTextContent('bad0.example');
  });

  test('asks again for a page that failed only on Retry', async () => {
    const second = jest.fn(() => pageOf(numbered(100, 2))).mockImplementationOnce(down);
    const { press } = await showFeed({ [FIRST_PAGE]: () => paged(), [SECOND_PAGE]: second });
    await scrollToRow(90);
    await settle(5000);
    expect(second).toHaveBeenCalledTimes(1);
    await press('Retry');
    expect(rows().at(-1)).toHaveTextContent('bad101.example');
  });

  test('is crossed with the arrow keys, and left with Tab', async () => {
    const { user, press } = await showFeed({ [FIRST_PAGE]: () => paged() });
    await press('Copy bad0.example');
    await user.keyboard('{ArrowUp}{ArrowDown}{ArrowDown}');
    expect(document.activeElement).toHaveAccessibleName('Copy bad2.example');
    await user.keyboard('{Tab}{Tab}{Tab}');
    expect(document.activeElement).toHaveAccessibleName('search every scan');
  });
});

describe('a row', () => {
  const CHECK = 'GET /api/check?url=bad.example';

  test('copies its domain, and links to a look-up', async () => {
    await (await showFeed()).press('Copy bad.example');
    expect(await navigator.clipboard.readText()).toBe('bad.example');
    expect(screen.getByRole('link', { name: /Look up bad.example/ })).toHaveAttribute(
      'href',
      'https://urlscan.io/domain/bad.example',
    );
  });

  test('ignores a copy that fails', async () => {
    const { host, press } = await showFeed();
    const write = jest.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('No.'));
    const prompt = jest.spyOn(window, 'prompt').mockReturnValue(null);
    await press('Copy bad.example');
    expect(write).toHaveBeenCalled();
    expect(prompt).not.toHaveBeenCalled();
    expect(host.toast).not.toHaveBeenCalled();
  });

  test('links to its site only after asking, and with no referrer', async () => {
    const { press } = await showFeed();
    const link = () => document.querySelector('a[href="https://bad.example/"]');
    expect(link()).toBeNull();
    await press('Open bad.example');
    expect(link()).toHaveAttribute('rel', 'noopener noreferrer');
    await press('Cancel');
    expect(link()).toBeNull();
  });

  test('says why it is listed, as text', async () => {
    const match = {
      entry: 'bad.example',
      scope: 'host',
      source: 'PhishDown',
      listedAt: at('2026-01-02T03:04:05'),
      evidence: 'It poses as <b>DHL</b>.',
      scanId: 12,
    };
    const check = () => reply(200, { url: 'x', listed: true, matches: [match] });
    const { press } = await showFeed({ [CHECK]: jest.fn(check).mockImplementationOnce(down) });
    await press('Why is bad.example listed?');
    await press('Retry');
    expect(screen.getByRole('dialog')).toHaveTextContent(
      /PhishDown.*Jan 2, 2026 03:04.*and its subdomains.*It poses as <b>DHL<\/b>/,
    );
    expect(screen.getByRole('link', { name: 'Scan #12' })).toHaveAttribute('href', '/scan/12');
  });

  test('says when it has been delisted since the page loaded', async () => {
    const check = () => reply(200, { url: 'x', listed: false, matches: [] });
    await (await showFeed({ [CHECK]: check })).press('Why is bad.example listed?');
    expect(screen.getByRole('dialog')).toHaveTextContent('no longer listed');
  });
});
