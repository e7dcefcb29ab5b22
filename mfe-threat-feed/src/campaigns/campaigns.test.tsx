import {
  currentPath,
  fakeSession,
  mockApi,
  problem,
  renderRemote,
  reply,
} from '@phishdown/sdk/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import CampaignPage from '../exposed/CampaignPage';
import CampaignsPage from '../exposed/CampaignsPage';

const at = '2026-03-04T12:00:00.000Z';
const MARKUP = '<img src=x onerror=alert(1)>';
const site = (domain, changes = {}) => ({
  domain,
  url: `https://${domain}/login`,
  scanId: 1,
  visibility: 'public',
  verdict: 'malicious',
  brand: 'PayPal',
  screenshotUrl: '/api/scan/1/screenshot',
  reasons: [`It runs the script ${MARKUP}.`],
  state: 'up',
  checkedAt: at,
  firstSeenAt: at,
  network: 'Example Hosting',
  registrar: null,
  caseStatus: null,
  caseId: null,
  ...changes,
});
const campaign = {
  id: 3,
  name: 'PayPal kit',
  brand: 'PayPal',
  brands: ['PayPal', 'Microsoft'],
  siteCount: 3,
  sitesUp: 2,
  firstSeenAt: at,
  lastSeenAt: at,
  screenshotUrl: null,
  sites: [
    site('a.example'),
    site('b.example'),
    site('c.example', { state: 'down', caseStatus: 'completed' }),
  ],
  destinations: [{ label: 'Telegram bot 70', query: 'bot:telegram-70', sites: 3 }],
  networks: [],
  registrars: [],
  timeline: [
    { at, kind: 'seen', domain: 'a.example' },
    { at, kind: 'down', domain: 'c.example' },
  ],
};
const other = { ...campaign, id: 4, name: 'Bank kit', sitesUp: 0 };
const listOf =
  (items, nextCursor = null) =>
  () =>
    reply(200, { total: items.length, items, nextCursor });

const press = async (name, scope = screen) =>
  fireEvent.click(await scope.findByRole('button', { name }));
const dialog = () => within(screen.getByRole('dialog'));
const region = (name) => screen.getByRole('region', { name });

function showCampaign(role, routes = {}, campaignId = '3') {
  mockApi({
    ...fakeSession(role).routes,
    'GET /api/campaigns/3': () => reply(200, campaign),
    ...routes,
  });
  return renderRemote(CampaignPage, { campaignId }, `/campaigns/${campaignId}`);
}
const sentTo = (handler) => JSON.parse(handler.mock.calls[0][0].body);

test('the list pages, and its filter is kept in the address', async () => {
  mockApi({
    'GET /api/campaigns?q=': listOf([campaign], '3'),
    'GET /api/campaigns?q=&cursor=3': listOf([campaign, other]),
    'GET /api/campaigns?q=none': listOf([]),
  });
  renderRemote(CampaignsPage, {}, '/campaigns');
  await press('Show more campaigns');
  await waitFor(() => expect(screen.getByRole('link', { name: 'Bank kit' })).toHaveFocus());
  expect(screen.getAllByRole('listitem').map((row) => row.textContent)).toEqual([
    expect.stringMatching(/PayPal kit2 of 3 still up3 sites · Imitates PayPal, Microsoft/),
    expect.stringMatching(/Bank kitAll down/),
  ]);
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'none' } });
  await screen.findByText('No campaigns match');
  expect(currentPath()).toBe('/campaigns?q=none');
});

test('a list that failed can be tried again, and may be empty', async () => {
  const answer = jest.fn(listOf([])).mockReturnValueOnce(problem(503, 'away', 'Away.'));
  mockApi({ 'GET /api/campaigns?q=': answer });
  renderRemote(CampaignsPage);
  await press('Retry');
  expect(await screen.findByText('No campaigns yet')).toBeVisible();
});

test.each([null, 'scanner'])(
  'the role %p reads a campaign, and can change nothing',
  async (role) => {
    const { container } = showCampaign(role);
    await screen.findByRole('heading', { level: 1, name: 'PayPal kit' });
    expect(screen.getByRole('listitem', { name: 'c.example' })).toHaveTextContent(
      /Down.*It runs the script <img.*Takedown caseCOMPLETED/,
    );
    expect(within(region('Where the Data Goes')).getByRole('link')).toHaveAttribute(
      'href',
      '/search?q=bot%3Atelegram-70',
    );
    expect(region('Timeline')).toHaveTextContent(/Went down.*c\.example.*First seen.*a\.example/);
    expect(region('Registrars')).toHaveTextContent('No registrar is known.');
    expect(container.querySelector('img[src="x"], a[href^="http"], button, input')).toBeNull();
  },
);

test('a merged campaign leads to the one that it went into', async () => {
  showCampaign(null, { 'GET /api/campaigns/2': () => reply(200, campaign) }, '2');
  await waitFor(() => expect(currentPath()).toBe('/campaigns/3'));
});

test('an unknown campaign is not found', async () => {
  showCampaign(null, {}, '9');
  expect(await screen.findByRole('heading', { name: 'Campaign Not Found' })).toBeVisible();
});

test('an analyst renames, merges and splits', async () => {
  let current = campaign;
  const rename = jest.fn(() => reply(200, (current = { ...campaign, name: 'Blue Heron' })));
  const merge = jest.fn(() => reply(200, current));
  const split = jest.fn(() => reply(200, other));
  showCampaign('analyst', {
    'GET /api/campaigns/3': () => reply(200, current),
    'GET /api/campaigns?q=': listOf([campaign, other]),
    'POST /api/operator/campaigns/3/name': rename,
    'POST /api/operator/campaigns/3/merge': merge,
    'POST /api/operator/campaigns/3/split': split,
  });
  await press('Rename');
  fireEvent.change(dialog().getByLabelText('Name'), { target: { value: 'Blue Heron' } });
  await press('Save');
  await screen.findByRole('heading', { level: 1, name: 'Blue Heron' });
  expect(sentTo(rename)).toEqual({ name: 'Blue Heron' });

  await press('Merge');
  fireEvent.click(await dialog().findByRole('checkbox', { name: /Bank kit/ }));
  expect(dialog().getByRole('checkbox', { name: /this one/ })).toBeDisabled();
  await press('Merge', dialog());
  fireEvent.click(await screen.findByRole('checkbox', { name: 'Select b.example' }));
  expect(sentTo(merge)).toEqual({ campaignIds: [4] });

  await press('Split Off Selected (1)');
  await press('Split Off', dialog());
  await waitFor(() => expect(currentPath()).toBe('/campaigns/4'));
  expect(sentTo(split)).toEqual({ domains: ['b.example'], name: '' });
});

test('Take Down names the live sites first, and then says what became of each', async () => {
  const outcome = {
    opened: [{ domain: 'a.example', caseId: 11 }],
    skipped: [{ domain: 'b.example', reason: 'An appeal cleared it.' }],
  };
  const takeDown = jest
    .fn(() => reply(200, outcome))
    .mockReturnValueOnce(problem(503, 'away', 'Away.'));
  showCampaign('analyst', { 'POST /api/operator/campaigns/3/takedown': takeDown });
  await press('Take Down');
  expect(
    dialog()
      .getAllByRole('listitem')
      .map((item) => item.firstChild.textContent),
  ).toEqual(['a.example', 'b.example']);
  expect(takeDown).not.toHaveBeenCalled();
  await press('Take Down 2 Sites');
  expect(await dialog().findByRole('alert')).toHaveTextContent('Away.');
  await press('Take Down 2 Sites');
  expect(await screen.findByRole('dialog', { name: '1 Case Opened' })).toHaveTextContent(
    'b.exampleAn appeal cleared it.',
  );
  expect(dialog().getByRole('link', { name: 'View case for a.example' })).toHaveAttribute(
    'href',
    '/review?section=cases&case=11',
  );
});
