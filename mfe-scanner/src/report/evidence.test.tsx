import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { cloakingOf, completedScan, desktopView, domainInfo, phoneView } from '../testing/fixtures';
import { inRegion, region, showReport } from '../testing/report';

const VIEWS = 'What Each Visitor Saw';

test('shows cloaked views side by side, and marks the one that was judged', async () => {
  await showReport({
    referrer: 'twitter',
    cloaking: cloakingOf([desktopView, phoneView], { detected: true, viewsDiffer: true }),
  });
  expect(region(VIEWS)).toHaveTextContent('Cloaking detected');
  const [first, second] = inRegion(VIEWS).getAllByRole('listitem');
  expect(first).toHaveTextContent(
    /^Windows PC, arriving from Twitter(?!.*Judged).*Maintenance.*2\/100/,
  );
  expect(second).toHaveTextContent(/^Android phone, arriving from Google.*Judged.*<b>Pay<\/b>/);
  expect(region('Scan Information')).toHaveTextContent('ReferrerGoogle');
  await userEvent.click(within(first).getByRole('button'));
  expect(screen.getByRole('dialog').querySelector('img')).toHaveAttribute(
    'src',
    desktopView.screenshotUrl,
  );
});

test('does not call views that merely differ cloaking, and says why one was not seen', async () => {
  const walled = {
    ...desktopView,
    screenshotUrl: null,
    cause: { code: 'bot_wall', message: 'A bot check.' },
  };
  await showReport({ cloaking: cloakingOf([walled, phoneView], { viewsDiffer: true }) });
  expect(region(VIEWS)).toHaveTextContent(/Views differ.*Screenshot Not Available.*A bot check/);
  expect(region(VIEWS)).not.toHaveTextContent(/cloaking/i);
});

test('leaves out views that are alike', async () => {
  await showReport({ cloaking: cloakingOf([desktopView, phoneView]) });
  expect(region('Verdict')).toBeVisible();
  expect(screen.queryByRole('region', { name: VIEWS })).toBeNull();
});

test('shows the registration, the network, and what the location means', async () => {
  await showReport();
  expect(region('Registration and Network')).toHaveTextContent(
    /Mar 1, 2026 09:30.*client hold.*abuse@registrar\.example.*Example Hosting \(AS64500\).*None published/,
  );
  expect(screen.getByText('Iceland').parentElement).toHaveTextContent(
    'Where its address is registered',
  );
});

test("says why a tenant has none of its platform's record", async () => {
  await showReport({ domainInfo: { ...domainInfo, registration: null, platform: 'pages.dev' } });
  expect(region('Registration and Network')).toHaveTextContent(
    /one of many on pages\.dev(?!.*Created)/,
  );
});

test('names the sources that are still running', async () => {
  const sources = ['urlscan.io', 'VirusTotal'].map((name) => ({
    id: name,
    name,
    outcome: 'running',
    detail: null,
  }));
  await showReport({ sources });
  expect(screen.getByText('Still waiting for urlscan.io and VirusTotal')).toBeVisible();
});

test('draws what weighed most for the model', async () => {
  const factors = [
    { label: 'A password field', share: 0.614 },
    { label: 'The word "verify"', share: 0.2 },
  ];
  await showReport({ threatIndicators: [{ ...completedScan.threatIndicators[0], factors }] });
  const bars = inRegion('Threat Analysis').getAllByRole('meter');
  expect(
    bars.map((bar) => [bar.getAttribute('aria-label'), bar.getAttribute('aria-valuenow')]),
  ).toEqual([
    ['A password field', '61'],
    ['The word "verify"', '20'],
  ]);
});

test.each([
  ['malicious', true],
  ['suspicious', false],
])('a %s verdict shows its confidence: %p', async (verdict, isShown) => {
  await showReport({ verdict });
  expect(screen.queryByText('97% confidence') !== null).toBe(isShown);
});

test('takes the fallback screenshot from the server that holds the urlscan.io report', async () => {
  await showReport({
    screenshotUrl: null,
    urlscanId: 'abc',
    urlscanUrl: 'http://127.0.0.1:9/result/abc/',
  });
  expect(screen.getByAltText(/^Screenshot/).src).toBe('http://127.0.0.1:9/screenshots/abc.png');
});

test('says that findings share a full score, and does not quote factors twice', async () => {
  const [finding] = completedScan.threatIndicators;
  const factors = [{ label: 'The ending .top', share: 1 }];
  await showReport({
    maliciousScore: 100,
    threatIndicators: [finding, { ...finding, evidence: 'The ending .top', factors }],
  });
  expect(inRegion('Threat Analysis').getAllByText('The ending .top')).toHaveLength(1);
  expect(inRegion('Threat Analysis').getByText(/share its points/)).toBeInTheDocument();
});

test('names the devices that were tried, one that needed no view, and the location', async () => {
  const devices = ['Windows PC', 'Android phone', 'iPhone'];
  await showReport({
    location: 'Germany',
    cloaking: cloakingOf([desktopView, phoneView], { devices }),
  });
  expect(region('Scan Information')).toHaveTextContent(
    /Scanned FromGermanyDevices TriedWindows PC, Android phone, and iPhone.*Our iPhone got the same result/,
  );
});

test('a harmless screenshot does not vouch for a third view that was not seen', async () => {
  const cause = { code: 'gate', message: 'A gate stayed shut.' };
  const steps = [{ action: 'press', label: 'Open', url: completedScan.url, screenshotUrl: null }];
  const iPhone = { ...phoneView, deviceName: 'iPhone', isJudged: false, cause, steps };
  await showReport({
    verdict: 'inconclusive',
    cause,
    cloaking: cloakingOf([desktopView, phoneView, iPhone]),
  });
  expect(region('Website Screenshot')).toHaveTextContent(
    'could not see what the site shows to our iPhone',
  );
  expect(region(VIEWS)).toHaveTextContent('does not vouch for the others');
  expect(inRegion(VIEWS).getAllByRole('listitem')[2]).toHaveTextContent(
    /^iPhone.*Pressed “Open”.*A gate stayed shut/,
  );
});
