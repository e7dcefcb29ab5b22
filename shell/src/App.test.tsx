import { advance, colorOf, pulses, reply, testConfig } from '@phishdown/sdk/testing';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { health, press, received, settle, showApp } from './testing/app';

jest.mock('@module-federation/enhanced/runtime', () => ({
  loadRemote: jest.fn(),
  registerRemotes: jest.fn(),
}));

describe('routes', () => {
  test.each([
    ['/results/7?key=k1', '/scan-loading/7?key=k1', 'scanner/LoadingPage'],
    ['/scan-results/7?key=k1', '/scan/7?key=k1', 'scanner/ResultsPage'],
    ['/threats?q=bank', '/threat-feed?q=bank', 'threatFeed/FeedPage'],
    ['/track/PD-2026-000001', '/reports/PD-2026-000001', 'reports/TrackingPage'],
  ])('%s is replaced by %s', async (from, to, page) => {
    const entries = history.length;
    await showApp(from);
    expect(location.pathname + location.search).toBe(to);
    expect(history).toHaveLength(entries);
    expect(screen.getByText(page)).toBeVisible();
  });

  test('a scan page is given its id and key', async () => {
    await showApp('/scan/9?key=a%2Bb');
    expect(received['scanner/ResultsPage']).toMatchObject({ scanId: '9', accessKey: 'a+b' });
  });

  test.each([
    [
      '/reports/PD-1?key=k1',
      'reports/TrackingPage',
      { reportId: 'PD-1', accessKey: 'k1' },
      undefined,
    ],
    ['/appeals/AP-1', 'threatFeed/AppealPage', { appealId: 'AP-1' }, undefined],
    ['/updates/t1', 'reports/EmailUpdatesPage', { token: 't1' }, 'noindex'],
    ['/review', 'reports/ReviewPage', { lists: expect.anything() }, 'noindex'],
    ['/brands', 'threatFeed/BrandsPage', {}, 'noindex'],
    ['/brands/7', 'threatFeed/BrandPage', { brandId: '7' }, 'noindex'],
    ['/search?q=a', 'scanner/SearchPage', {}, 'noindex'],
    ['/hosts/a.example', 'scanner/HostPage', { hostName: 'a.example' }, 'noindex'],
    ['/campaigns', 'threatFeed/CampaignsPage', {}, 'noindex'],
    ['/campaigns/7', 'threatFeed/CampaignPage', { campaignId: '7' }, 'noindex'],
    ['/keys', 'reports/KeysPage', {}, 'noindex'],
    ['/webhooks', 'reports/WebhooksPage', {}, 'noindex'],
  ])('%s shows %s', async (path, page, props, robots) => {
    await showApp(path);
    expect(received[page]).toMatchObject(props);
    expect(document.head.querySelector('meta[name="robots"]')?.content).toBe(robots);
  });

  test('/scan with no id is left to the results page', async () => {
    await showApp('/scan');
    expect(screen.getByText('scanner/ResultsPage')).toBeVisible();
    expect(received['scanner/ResultsPage'].scanId).toBeUndefined();
  });

  test('any other path is not found', async () => {
    await showApp('/nowhere');
    expect(screen.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
    expect(document.title).toBe('Page Not Found · PhishDown');
  });
});

describe('navigation', () => {
  const current = () => screen.queryByRole('link', { current: 'page' })?.textContent;

  test.each([
    ['/', 'Scanner'],
    ['/threat-feed/more', 'Threat Feed'],
    ['/scan/7', undefined],
  ])('at %s the active entry is %s', async (path, entry) => {
    await showApp(path);
    await press('Toggle navigation');
    expect(current()).toBe(entry);
  });

  test('the bar enters in 0.4 s, and LIVE pulses in green', async () => {
    await showApp('/');
    expect(getComputedStyle(screen.getByRole('banner')).animation).toMatch(/ 0\.4s /);
    expect(colorOf(screen.getByText('LIVE'))).toBe('var(--pd-green)');
    expect(pulses(screen.getByText('LIVE'))).toBe(true);
  });

  test.each([
    ['PAUSED', health(false)],
    ['OFFLINE', () => reply(503, '')],
  ])('LIVE gives way to %s, and comes back by itself', async (word, fault) => {
    const answer = jest.fn(health(true)).mockImplementationOnce(fault);
    await showApp('/', { routes: { 'GET /api/health': answer } });
    expect(colorOf(screen.getByText(word))).toBe('var(--pd-yellow)');
    expect(screen.queryByText('LIVE')).toBeNull();
    await advance(31_000);
    expect(screen.getByText('LIVE')).toBeVisible();
  });

  test('the toggle opens the menu, and closes it', async () => {
    await showApp('/');
    await press('Toggle navigation');
    const menu = screen.getByRole('navigation', { name: 'Site' });
    await press('Toggle navigation');
    expect(menu).not.toBeVisible();
  });

  test('choosing an entry closes the menu and moves focus to the new page', async () => {
    await showApp('/');
    expect(screen.getByRole('banner')).toHaveTextContent(
      /PhishDown Advanced Threat Detection LIVE/,
    );
    await press('Toggle navigation');
    expect(screen.getByRole('link', { name: 'Main' })).toHaveAttribute('target', '_blank');
    await press('Threat Feed', 'link');
    expect(screen.getByLabelText('Toggle navigation')).toHaveAttribute('aria-expanded', 'false');
    expect(screen.getByRole('main')).toHaveFocus();
  });

  test.each(['Scanner', 'Main', /^PhishDown/, 'Track a Report'])(
    'the link %s closes the menu',
    async (name) => {
      await showApp('/');
      await press('Toggle navigation');
      await press(name, 'link');
      expect(screen.getByLabelText('Toggle navigation')).toHaveAttribute('aria-expanded', 'false');
    },
  );

  test.each([
    ['/', '/about'],
    ['http://localhost', '/about'],
    ['http://localhost/', '/about'],
    ['https://main.example/', 'https://main.example/'],
  ])('Main, set to %s, leads to %s', async (main, href) => {
    const links = { ...testConfig.links, main };
    await showApp('/', { config: () => reply(200, { ...testConfig, links }) });
    expect(screen.getByText('Main')).toHaveAttribute('href', href);
  });

  test('there is a page about the site', async () => {
    await showApp('/about');
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('About PhishDown');
  });

  test.each([
    ['API', '/api/docs'],
    ['Track a Report', '/reports'],
    ['Track an Appeal', '/appeals'],
  ])('the footer links %s to %s', async (name, href) => {
    await showApp('/');
    expect(screen.getByRole('link', { name })).toHaveAttribute('href', href);
  });

  test.each([
    ['Social', 'social'],
    ['Chat Bot', 'bot'],
  ])('the footer’s %s link follows the setting', async (name, setting) => {
    const links = { ...testConfig.links, [setting]: 'https://set.example/' };
    await showApp('/', { config: () => reply(200, { ...testConfig, links }) });
    expect(screen.getByRole('link', { name })).toHaveAttribute('href', 'https://set.example/');
  });

  test('the footer leaves out a link that has no address', async () => {
    await showApp('/');
    const links = within(screen.getByRole('contentinfo')).getAllByRole('link');
    expect(links.map((link) => link.textContent)).toEqual([
      'Search Scans',
      'Campaigns',
      'Track a Report',
      'Track an Appeal',
      'API',
      'Source Code',
      'Terms',
      'Sign In',
    ]);
  });
});

describe('settings', () => {
  test('are read uncached, and their notice is shown', async () => {
    const config = jest.fn(() => reply(200, { ...testConfig, notice: 'This is a demo.' }));
    await showApp('/', { config });
    expect(config).toHaveBeenCalledWith(expect.objectContaining({ cache: 'no-store' }));
    expect(screen.getByText('This is a demo.')).toBeVisible();
  });

  test('may put an address in the notice, which becomes a link', async () => {
    const notice = 'See https://status.example/now.';
    await showApp('/', { config: () => reply(200, { ...testConfig, notice }) });
    expect(screen.getByRole('complementary')).toHaveTextContent('See https://status.example/now');
    expect(screen.getByRole('link', { name: /status/ })).toHaveAttribute(
      'href',
      'https://status.example/now',
    );
  });

  test('that cannot be read give an error with a retry', async () => {
    const config = jest.fn(() => reply(200, testConfig)).mockReturnValueOnce(reply(200, {}));
    await showApp('/', { config });
    expect(screen.getByRole('heading', { name: 'Service Unavailable' })).toBeVisible();
    await press('Retry');
    expect(screen.getByText('scanner/ScanForm')).toBeVisible();
  });
});

describe('composition', () => {
  const form = () => received['scanner/ScanForm'];

  test('the home page has the form, live intelligence, the tools and the footer, in order', async () => {
    await showApp('/');
    expect(document.body).toHaveTextContent(/ScanForm.*LiveIntelligence.*HomeTools.*Source Code/);
  });

  test('the tools grid targets the URL typed, else the one last scanned', async () => {
    await showApp('/');
    act(() => form().onScanStart('https://last.example/'));
    act(() => form().onUrlChange('typed.example'));
    expect(received['scanner/HomeTools'].url).toBe('typed.example');
    act(() => form().onUrlChange(''));
    expect(received['scanner/HomeTools'].url).toBe('https://last.example/');
  });

  test.each([
    ['requestTakedown', 'reports/TakedownDialog'],
    ['requestAppeal', 'threatFeed/AppealDialog'],
  ])('%s opens %s', async (service, dialog) => {
    await showApp('/');
    const target = { scan: { id: 7 }, url: 'https://bad.example/', isPrivate: false };
    act(() => form().host[service](target));
    await settle();
    expect(received[dialog].target).toBe(target);
    expect(screen.getByText(dialog)).toBeVisible();
    act(() => received[dialog].onClose());
    expect(screen.queryByText(dialog)).toBeNull();
  });

  test('a dialog closes with the page that asked for it', async () => {
    await showApp('/');
    act(() => form().host.requestAppeal({ url: '' }));
    await settle();
    expect(screen.getByText('threatFeed/AppealDialog')).toBeVisible();
    await press('Track a Report', 'link');
    expect(screen.queryByText('threatFeed/AppealDialog')).toBeNull();
  });

  test('one toast shows at a time, for 5 s', async () => {
    await showApp('/');
    act(() => form().host.toast({ title: 'First', description: 'One' }));
    act(() => form().host.toast({ title: 'Second', description: 'Two' }));
    await advance(4990);
    expect(screen.queryByText('First')).toBeNull();
    expect(screen.getByText('Second')).toBeVisible();
    await advance(20);
    expect(screen.queryByText('Second')).toBeNull();
  });

  test('F8 focuses the notification area', async () => {
    await showApp('/');
    fireEvent.keyDown(document, { code: 'F8' });
    expect(screen.getByRole('region', { name: /Notifications/ })).toContainElement(
      document.activeElement,
    );
  });
});
