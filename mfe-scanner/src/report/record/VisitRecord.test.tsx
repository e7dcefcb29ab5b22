import { problem, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import {
  capture,
  cloakingOf,
  completedScan,
  desktopView,
  hostOf,
  phoneView,
  traffic,
} from '../../testing/fixtures';
import { enter, inTab, openTab, press, showRecord, tabPanel } from '../../testing/record';
import { inRegion, region } from '../../testing/report';

const TRAFFIC = `GET ${phoneView.trafficUrl}`;
const [firstHop] = completedScan.redirects;
const call = {
  url: 'tel:+15550100',
  kind: 'script',
  host: hostOf('', null),
  status: null,
  opens: 'a phone call',
};

test('loads traffic only for a tab that needs it, and only once', async () => {
  const { fetch } = await showRecord();
  const loaded = () =>
    fetch.mock.calls.map(([url]) => url).filter((url) => /traffic|dom|body/.test(url));
  openTab('Forms');
  expect(tabPanel()).toHaveTextContent(/POST to https:\/\/drop\.example\/p.*Password pw/);
  expect(loaded()).toEqual([]);
  openTab('Requests');
  expect(tabPanel()).toHaveTextContent('Loading…');
  await screen.findByRole('table');
  openTab('Links');
  expect(loaded()).toEqual([phoneView.trafficUrl]);
});

test('shows the chain of each view, the judged one first', async () => {
  const redirects = [firstHop, { ...firstHop, kind: 'step' }];
  const iPhone = { ...desktopView, deviceName: 'iPhone', redirects: [] };
  const views = [{ ...desktopView, redirects: [firstHop, call] }, phoneView, iPhone];
  await showRecord({ redirects, judgedHop: 1, cloaking: cloakingOf(views) });
  expect(
    inTab()
      .getAllByRole('group')
      .map((chain) => chain.textContent),
  ).toEqual([
    expect.stringMatching(/^Android phone.*1 redirect.*After a step that we took/),
    expect.stringMatching(/^Windows PC.*Opens a phone calltel:\+15550100.*did not follow/),
    expect.stringMatching(/^iPhone.*was not kept/),
  ]);
});

test.each([null, 0, 1])(
  'with the judged hop %p, a link to an app is named and not appealed',
  async (judgedHop) => {
    const { host } = await showRecord({ redirects: [firstHop, call], judgedHop });
    expect(region('Verdict')).toHaveTextContent('Opens a phone calltel:+15550100');
    expect(region('Verdict')).not.toHaveTextContent('Leads to');
    fireEvent.click(screen.getByRole('button', { name: /Appeal/ }));
    expect(host.requestAppeal).toHaveBeenCalledWith({ url: firstHop.url });
  },
);

test('lists links as text, those to other sites first', async () => {
  await showRecord();
  openTab('Links');
  expect((await inTab().findAllByRole('listitem')).map((item) => item.textContent)).toEqual([
    'Other sitehttps://bank.example/',
    'Same sitehttps://login.bad.example/help',
  ]);
  expect(tabPanel().querySelector('[href]')).toBeNull();
});

test('the choice of a visitor holds for every tab', async () => {
  const empty = { ...traffic, requests: [], links: [] };
  await showRecord({}, { [`GET ${desktopView.trafficUrl}`]: () => reply(200, empty) });
  openTab('Links');
  expect(inTab().getByLabelText('Visitor')).toHaveDisplayValue(/^Judged: Android phone/);
  enter('Visitor', '0');
  expect(await screen.findByText('No Links')).toBeVisible();
  openTab('Requests');
  expect(tabPanel()).toHaveTextContent('No Requests');
  openTab('Source');
  expect(tabPanel()).toHaveTextContent('No Record of the Source');
});

test.each([
  ['purged', [{ ...phoneView, trafficUrl: null }]],
  ['without views', []],
])('a scan that is %s says that it has no record', async (_name, views) => {
  await showRecord({ cloaking: cloakingOf(views), capture: { ...capture, domUrl: null } });
  for (const name of ['Requests', 'Links', 'Source']) {
    openTab(name);
    expect(inTab().getByRole('heading')).toHaveTextContent(new RegExp(`^No Record of .*${name}`));
  }
  expect(screen.queryByRole('link', { name: 'Download HAR' })).toBeNull();
});

test('traffic that fails to load can be asked for again', async () => {
  const answer = jest.fn(() => problem(503, 'unavailable', 'Try later.'));
  await showRecord({}, { [TRAFFIC]: answer });
  openTab('Requests');
  expect(await screen.findByRole('alert')).toHaveTextContent('503: Try later.');
  answer.mockReturnValue(reply(200, traffic));
  press('Retry');
  expect(await screen.findByRole('table')).toBeVisible();
});

test('offers the HAR file and the STIX bundle', async () => {
  await showRecord({ harUrl: '/api/scan/7/har?key=k1' });
  expect(screen.getByRole('link', { name: 'Download HAR' })).toHaveAttribute(
    'href',
    '/api/scan/7/har?key=k1',
  );
  expect(screen.getByRole('link', { name: 'Download STIX' })).toHaveAttribute(
    'href',
    expect.stringMatching(/^\/api\/scan\/\d+\/stix/),
  );
});

test('paper gets the forms, though their tab was never opened', async () => {
  await showRecord();
  fireEvent(window, new Event('beforeprint'));
  expect(inRegion('Visit Record').getByText('pw').closest('[data-screen-only]')).toBeNull();
});
