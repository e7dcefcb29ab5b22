import { colorOf } from '@phishdown/sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { capture, domainInfo, hostOf, sslInfo } from '../testing/fixtures';
import { inRegion, region, showReport } from '../testing/report';

test.each([
  ['Threat Analysis', /CRITICAL.*\+80 points.*foreign domain.*<img src=x onerror=alert\(1\)>/],
  ['Contacted Hosts', /203\.0\.113\.9 · 3 requests.*router\.example.*It is a private address/],
  ['Response Headers', /HTTP 200.*server.*nginx/],
  ['DNS Records', /NS.*ns1\.host\.example/],
  ['SSL Certificate', /Example CA.*Feb 1, 2026 09:00.*58 days/],
  ['Domain Information', /Northbank sign-in.*Sign in to your account.*Example Registrar.*nginx/],
  ['Scan Information', /#7.*COMPLETED.*Mar 4, 2026 15:06.*Mar 4, 2026 15:07/],
  ['Security Arsenal', /Target: login\.bad\.example/],
])('shows %s', async (name, text) => {
  await showReport();
  expect(region(name)).toHaveTextContent(text);
});

test('shows the hosting, registrar and location cards, and every IP address', async () => {
  await showReport({ domainInfo: { ...domainInfo, ip: ['203.0.113.9', '2001:db8::9'] } });
  expect(screen.getByText('Hosting Provider').closest('dl')).toHaveTextContent(
    /Hosting ProviderExample Hosting RegistrarExample Registrar Server LocationIceland/,
  );
  expect(screen.getByText('IP Addresses').nextSibling).toHaveTextContent('203.0.113.92001:db8::9');
});

test('neither links to nor loads anything of the scanned site', async () => {
  const { container } = await showReport();
  const hosts = [...container.querySelectorAll('[href], [src]')].map(
    (element) => new URL(element.href ?? element.src).hostname,
  );
  expect(hosts.length).toBeGreaterThan(10);
  expect(hosts.filter((name) => name.endsWith('.example'))).toEqual([]);
});

test('lists each hop with its kind, and marks a judged hop that is not the last', async () => {
  const redirects = ['initial', 'http', 'meta', 'script'].map((kind) => ({
    url: `https://${kind}.example/`,
    host: hostOf(`${kind}.example`),
    kind,
    status: 200,
  }));
  await showReport({ redirects, judgedHop: 2 });
  const hops = inRegion('Redirect Chain').getAllByRole('listitem');
  expect(hops.map((hop) => hop.textContent)).toEqual([
    expect.stringMatching(/^First request/),
    expect.stringMatching(/^HTTP redirect/),
    expect.stringMatching(/^Meta refresh.*This report judges this page/),
    expect.stringMatching(/^Script navigation(?!.*judges)/),
  ]);
  expect(region('Verdict')).toHaveTextContent('Leads tohttps://meta.example/');
});

test('opens the screenshot at full size', async () => {
  await showReport();
  await userEvent.click(screen.getByRole('button', { name: 'Open screenshot at full size' }));
  expect(screen.getByRole('dialog').querySelector('img')).toHaveAttribute(
    'src',
    '/api/scan/7/screenshot',
  );
});

test('falls back to urlscan.io for the screenshot and the report link', async () => {
  await showReport({ screenshotUrl: null, urlscanId: 'abc' });
  expect(screen.getByAltText(/^Screenshot/).src).toBe('https://urlscan.io/screenshots/abc.png');
  expect(screen.getByRole('link', { name: /urlscan.io Report/ }).href).toBe(
    'https://urlscan.io/result/abc/',
  );
});

test('explains a capture without a browser, its notes and a download', async () => {
  const download = {
    contentType: 'application/pdf',
    fileName: 'a.pdf',
    bytes: 1200,
    sha256: 'ab12',
  };
  await showReport({
    screenshotUrl: null,
    capture: { ...capture, method: 'http', notes: ['The page was cut short.'], download },
  });
  for (const text of [
    'Screenshot Not Available',
    'Captured without a browser',
    'The page was cut short.',
  ]) {
    expect(screen.getByText(text)).toBeVisible();
  }
  expect(screen.getByText(/No script ran/)).not.toHaveTextContent('HTTP');
  expect(region('Downloaded File')).toHaveTextContent(
    /a\.pdf.*application\/pdf.*1,200 bytes.*ab12/,
  );
});

test('names the list that confirms a phishing site, and offers a takedown', async () => {
  const { host } = await showReport({
    domainInfo: { ...domainInfo, isInPhishingList: true, phishingLists: ['List A', 'List B'] },
  });
  expect(screen.getByText('This site is confirmed as a phishing site')).toBeVisible();
  expect(screen.getByText('It is listed by List A and List B.')).toBeVisible();
  await userEvent.click(screen.getAllByRole('button', { name: 'Request Takedown' })[1]);
  expect(host.requestTakedown).toHaveBeenCalledWith({
    scan: { id: 7 },
    url: 'https://login.bad.example/a',
    isPrivate: false,
  });
});

test('an accused site can appeal, for the hop that was judged', async () => {
  const hop = (name) => ({
    url: `https://${name}/`,
    kind: 'http',
    host: { name, unicode: null, domain: name },
    status: 200,
  });
  const { host } = await showReport({
    verdict: 'suspicious',
    redirects: ['short.example', 'shop.example', 'bank.example'].map(hop),
    judgedHop: 1,
  });
  await userEvent.click(screen.getByRole('button', { name: 'Is this your site? Appeal' }));
  expect(host.requestAppeal).toHaveBeenCalledWith({ url: 'https://shop.example/' });
});

test('a clean site has nothing to appeal', async () => {
  await showReport({ verdict: 'clean' });
  expect(region('Verdict')).toHaveTextContent('Site Clean');
  expect(screen.queryByRole('button', { name: /Appeal/ })).toBeNull();
});

test('says why a scan is private', async () => {
  await showReport(
    { visibility: 'private', privateReason: 'It holds a token.' },
    { accessKey: 'k1' },
  );
  expect(screen.getByText('Private scan').parentElement).toHaveTextContent(
    'It holds a token. Only this page’s link',
  );
});

test('says that the team can open a private scan that was opened without its key', async () => {
  await showReport({ visibility: 'private' });
  expect(screen.getByText('Private scan').parentElement).toHaveTextContent('Only your team');
});

test('shows nine vendors, counts the rest, and gives the rate to one decimal', async () => {
  const detectionDetails = Array.from({ length: 11 }, (_, n) => ({
    engine: `E${n}`,
    result: 'phishing',
  }));
  const permalink = 'https://www.virustotal.com/gui/url/1';
  await showReport({ virusTotalData: { positives: 11, total: 96, detectionDetails, permalink } });
  expect(inRegion('Vendor Detections').getAllByRole('listitem')).toHaveLength(9);
  expect(screen.getByText('And 2 more detection(s)...')).toBeVisible();
  expect(region('Malware Check')).toHaveTextContent(/11.*96.*11\.5%/);
  expect(screen.getByRole('link', { name: 'View Full Report' }).href).toBe(permalink);
});

test.each([
  [179, true],
  [180, false],
  [null, false],
])('a domain of age %p is RISKY: %p', async (domainAge, isRisky) => {
  await showReport({ domainInfo: { ...domainInfo, domainAge } });
  expect(screen.queryByText('RISKY') !== null).toBe(isRisky);
});

test.each([
  [31, 'green'],
  [30, 'orange'],
])('a certificate with %p days left is %s', async (daysRemaining, tone) => {
  await showReport({ domainInfo: { ...domainInfo, sslInfo: { ...sslInfo, daysRemaining } } });
  expect(colorOf(screen.getByText(`${daysRemaining} days`))).toBe(`var(--pd-${tone})`);
});

test('folds a long list until asked', async () => {
  const contactedHosts = Array(30).fill(capture.contactedHosts[0]);
  await showReport({ capture: { ...capture, contactedHosts } });
  expect(inRegion('Contacted Hosts').getAllByRole('listitem')).toHaveLength(8);
  await userEvent.click(screen.getByRole('button', { name: 'Show all 30 hosts' }));
  expect(inRegion('Contacted Hosts').getAllByRole('listitem')).toHaveLength(30);
});

test('a direction mark cannot disguise the type of a download', async () => {
  const download = { contentType: 'x/y', fileName: 'bill\u202Efdp.exe', bytes: 9, sha256: null };
  await showReport({ capture: { ...capture, download } });
  expect(region('Downloaded File')).toHaveTextContent(/bill<U\+202E>fdp\.exe.*At least 9 bytes/);
});

test('paper gets the whole address and every item of a folded list', async () => {
  const url = `https://login.bad.example/${'a'.repeat(200)}`;
  const headers = Array.from({ length: 20 }, (_, index) => ({ name: `x-${index}`, value: 'v' }));
  await showReport({ url, capture: { ...capture, headers } });
  fireEvent(window, new Event('beforeprint'));
  expect(region('Verdict')).toHaveTextContent(url);
  expect(region('Response Headers')).toHaveTextContent('x-19');
  fireEvent(window, new Event('afterprint'));
  expect(region('Verdict')).not.toHaveTextContent(url);
  expect(region('Response Headers')).not.toHaveTextContent('x-19');
});
