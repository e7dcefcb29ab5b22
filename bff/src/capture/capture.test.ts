import { createHash } from 'node:crypto';
import { answer, page, redirect } from '../../lab/site';
import { BAKERY, INVOICE_PDF } from '../../lab/sites/honest';
import { paypalLogin } from '../../lab/sites/phishing';
import { findingIds } from '../../testing/api';
import { useStack } from '../../testing/stack';

const stack = useStack();
const chainOf = (scan) => scan.redirects.map(({ kind, host }) => `${kind} ${host.name}`);

test('captures an honest site whole', async () => {
  const scan = await stack.visit('https://bakery.example/');
  expect(scan).toMatchObject({
    status: 'completed',
    verdict: 'clean',
    threatLevel: 'low',
    cause: null,
    capture: { method: 'browser', status: 200, device: 'desktop', notes: [] },
    domainInfo: {
      pageTitle: 'Millbrook Bakery',
      metaDescription: 'A neighbourhood bakery.',
      sslInfo: { issuer: 'PhishDown Lab', subject: 'bakery.example', problem: null },
    },
  });
  expect(scan.domainInfo.sslInfo.daysRemaining).toBeGreaterThan(70);
  expect(scan.domainInfo.dnsRecords).toContainEqual({
    type: 'MX',
    value: '10 mail.bakery.example',
  });
  expect(scan.capture.headers).toContainEqual({
    name: 'content-type',
    value: 'text/html; charset=utf-8',
  });
  expect(scan.capture.contactedHosts).toMatchObject([
    { host: { name: 'bakery.example' }, ip: scan.domainInfo.ip[0] },
  ]);
  const screenshot = await stack.get(scan.screenshotUrl);
  expect(screenshot.headers.get('content-type')).toBe('image/jpeg');
  expect(
    Buffer.from(await screenshot.arrayBuffer())
      .subarray(0, 2)
      .toString('hex'),
  ).toBe('ffd8');
});

test('explains every point of a phishing verdict', async () => {
  const scan = await stack.visit('https://paypal-account-verify.example/signin');
  expect(scan).toMatchObject({ verdict: 'malicious', threatLevel: 'critical' });
  expect(scan.summary).toContain('poses as PayPal');
  expect(findingIds(scan)).toEqual(
    expect.arrayContaining([
      'brand-impersonation',
      'brand-in-domain',
      'password-form',
      'form-posts-elsewhere',
    ]),
  );
  expect(scan.threatIndicators.reduce((sum, { points }) => sum + points, 0)).toBe(
    scan.maliciousScore,
  );
  expect(scan.capture.forms).toEqual([
    {
      action: stack.lab.link('https://collector.example/drop.php'),
      method: 'post',
      fields: [
        { name: 'email', kind: 'user' },
        { name: 'password', kind: 'password' },
      ],
    },
  ]);
});

describe('redirects', () => {
  test('lists a 302, a timed meta refresh and a timed script, and judges the last page', async () => {
    const scan = await stack.visit('http://short.example/parcel');
    expect(chainOf(scan)).toEqual([
      'initial short.example',
      'http tracker.example',
      'meta gateway.example',
      'script parcel-fee.example',
    ]);
    expect(scan.redirects.map(({ status }) => status)).toEqual([302, 200, 200, 200]);
    expect(scan).toMatchObject({
      finalUrl: stack.lab.link('https://parcel-fee.example/pay'),
      judgedHop: 3,
      verdict: 'malicious',
    });
    expect(findingIds(scan)).toContain('card-form');
  });

  test.each([
    ['at once', 'script', (to) => `<script>location = '${to}'</script>`],
    [
      'by a countdown',
      'script',
      (to) =>
        `<p>Wait</p><script>let n = 20; setInterval(() => { if (--n === 0) location = '${to}' }, 1000)</script>`,
    ],
    [
      'by a form that sends itself',
      'script',
      (to) =>
        `<form action="${to}" method="post"></form><script>document.forms[0].submit()</script>`,
    ],
    [
      'while a request hangs',
      'script',
      (to) =>
        `<p>Wait</p><script>fetch('/hang'); setTimeout(() => (location = '${to}'), 4000)</script>`,
    ],
    [
      'by an immediate meta refresh',
      'meta',
      (to) => `<meta http-equiv="refresh" content="0;URL='${to}'">`,
    ],
  ])('follows a page that leaves %s', async (_how, kind, html) => {
    stack.serve('leaves.example', {
      '/': html(stack.lab.link('https://bakery.example/')),
      '/hang': () => {},
    });
    const scan = await stack.visit('http://leaves.example/');
    expect(chainOf(scan)).toEqual(['initial leaves.example', `${kind} bakery.example`]);
    expect(scan.domainInfo.pageTitle).toBe('Millbrook Bakery');
    expect(scan.screenshotUrl).not.toBeNull();
  });

  test('follows a Refresh header', async () => {
    const refresh = `2;url=${stack.lab.link('https://bakery.example/')}`;
    stack.serve('header.example', {
      '/': answer(200, { 'content-type': 'text/html', refresh }, 'Wait'),
    });
    expect(chainOf(await stack.visit('http://header.example/'))).toEqual([
      'initial header.example',
      'header bakery.example',
    ]);
  });

  test('reads the page that takes the place of a tick box', async () => {
    stack.serve('ticks.example', {
      '/': `<title>Checking</title><input type="checkbox" checked><script>
        setTimeout(() => ((document.title = 'Arrived'), (document.body.innerHTML = '<p>Here at last.</p>')), 4000)</script>`,
    });
    expect((await stack.visit('http://ticks.example/')).domainInfo.pageTitle).toBe('Arrived');
  });

  test('judges a scam that later forwards to an honest site', async () => {
    const forward = `<script>setTimeout(() => (location = '${stack.lab.link('https://bakery.example/')}'), 9000)</script>`;
    stack.serve('forwards.example', {
      '/': '<meta http-equiv="refresh" content="4;url=/login">',
      '/login': paypalLogin('/next', forward),
    });
    const scan = await stack.visit('http://forwards.example/');
    expect(chainOf(scan).at(-1)).toBe('script bakery.example');
    expect(scan).toMatchObject({
      verdict: 'malicious',
      judgedHop: 1,
      domainInfo: { pageTitle: 'Log in to your PayPal account' },
    });
    expect(scan.screenshotUrl).not.toBeNull();
  });

  test('stays on a page whose navigation gets an empty answer', async () => {
    stack.serve('stays.example', {
      '/': `${BAKERY}<script>setTimeout(() => (location = '/ping'), 500)</script>`,
      '/ping': answer(204, {}, ''),
    });
    const scan = await stack.visit('http://stays.example/');
    expect(scan).toMatchObject({ verdict: 'clean', domainInfo: { pageTitle: 'Millbrook Bakery' } });
    expect(chainOf(scan)).toEqual(['initial stays.example']);
  });

  test("masks a later hop's secrets where the page repeats them", async () => {
    const address = 'pat@mail.example';
    stack.serve('echo.example', {
      '/': redirect(`http://echo.example/welcome?u=${address}`),
      '/welcome': page(`Hello ${address}`, `<h1>Signed in as ${address}</h1>`),
    });
    const scan = await stack.visit('http://echo.example/');
    expect(scan).toMatchObject({ visibility: 'public', screenshotUrl: null });
    expect(scan.domainInfo.pageTitle).toBe('Hello ***');
    expect(JSON.stringify(scan)).not.toContain(address);
    expect(await (await stack.get(scan.capture.domUrl)).text()).toContain('Signed in as ***');
    expect((await stack.get(`/api/scan/${scan.id}/screenshot`)).status).toBe(404);
  });

  test('tries plain HTTP only when no scheme was typed', async () => {
    const { host } = new URL(stack.lab.link('http://bakery.example/'));
    const [guessed, typed] = await Promise.all([stack.scan(host), stack.scan(`https://${host}`)]);
    expect(guessed).toMatchObject({ verdict: 'clean', finalUrl: `http://${host}/` });
    expect(typed).toMatchObject({ verdict: 'inconclusive', cause: { code: 'unreachable' } });
  });

  test('masks secrets in later hops and in headers', async () => {
    stack.serve('mailer.example', {
      '/': redirect('http://mailer.example/in?token=abc123def456&u=pat@mail.example&lang=en'),
      '/in': answer(
        200,
        { 'content-type': 'text/html', 'set-cookie': 'sid=abc123def456; Path=/' },
        '<form><input type="password"></form>',
      ),
    });
    const scan = await stack.visit('http://mailer.example/');
    expect(scan.visibility).toBe('public');
    expect(scan.finalUrl).toContain('/in?token=***&u=***&lang=en');
    expect(scan.capture.headers).toContainEqual({ name: 'set-cookie', value: 'sid=***; Path=/' });
    expect(JSON.stringify(scan)).not.toMatch(/abc123def456|pat(@|%40)mail/);
  });
});

describe('what scripts build', () => {
  const write = (html) =>
    `document.open(); document.write(atob('${btoa(html)}')); document.close()`;
  test.each([
    [
      'after a delay',
      `<p>Loading</p><script>setTimeout(() => { ${write(paypalLogin())} }, 6000)</script>`,
    ],
    [
      'in a shadow root',
      `<title>PayPal</title><div id="a"></div><script>a.attachShadow({ mode: 'open' }).innerHTML = '<input type="password">'</script>`,
    ],
    ['in a frame', '<iframe src="/frame" style="width:100%;height:90vh"></iframe>'],
    [
      'in a blob',
      `<script>location = URL.createObjectURL(new Blob([atob('${btoa(paypalLogin())}')], { type: 'text/html' }))</script>`,
    ],
    [
      'behind replaced built-ins',
      paypalLogin(
        '/',
        `<img name="documentElement"><script>Object.defineProperty(Element.prototype, 'innerHTML', { get: () => '' })</script>`,
      ),
    ],
  ])('sees a form %s', async (_where, html) => {
    stack.serve('built.example', { '/': html, '/frame': paypalLogin() });
    expect(findingIds(await stack.visit('http://built.example/'))).toContain('brand-impersonation');
  });

  const show = `() => { ${write(paypalLogin())} }`;
  test.each([
    ['a slow request', `fetch('/slow').then(${show})`],
    ['an animation', `document.body.animate({ opacity: 0 }, 700).onfinish = ${show}`],
    ['a worker', `new Worker('/worker.js').onmessage = ${show}`],
  ])('waits for a form that comes after %s', async (_what, script) => {
    stack.serve('app.example', {
      '/': `<p>Loading…</p><script>${script}</script>`,
      '/slow': ({ response }) => void setTimeout(() => response.end(), 3000),
      '/worker.js': answer(200, { 'content-type': 'text/javascript' }, 'postMessage(1)'),
    });
    expect(findingIds(await stack.visit('https://app.example/'))).toContain('brand-impersonation');
  });

  test.each([
    ['stops its own loading', `${BAKERY}<script>stop()</script>`],
    ['opens an app', `${BAKERY}<script>location = 'myapp://open'</script>`],
    [
      'sends a header that only browsers accept',
      ({ request }) =>
        void request.socket.end(
          `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nOdd name: ${'a'.repeat(20_000)}\r\n\r\n${BAKERY}`,
        ),
    ],
  ])('sees a page that %s', async (_what, route) => {
    stack.serve('quirky.example', { '/': route });
    expect(await stack.visit('http://quirky.example/')).toMatchObject({
      verdict: 'clean',
      cause: null,
    });
  });

  test('never serves captured HTML as a page', async () => {
    stack.serve('scripted.example', {
      '/': page('Hello', '<p>Hello</p><script>document.body.append("ren" + "dered")</script>'),
    });
    const response = await stack.get(
      (await stack.visit('http://scripted.example/')).capture.domUrl,
    );
    expect(await response.text()).toMatch(/<script>.*rendered/s);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/plain; charset=utf-8',
      'content-disposition': expect.stringMatching(/^attachment/),
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  });
});

describe('the chosen visitor', () => {
  const PROBE = `<meta name="viewport" content="width=device-width"><p>Hello</p><script>fetch('/seen?' + encodeURIComponent(JSON.stringify({
    width: innerWidth, touch: navigator.maxTouchPoints, webdriver: navigator.webdriver, agent: navigator.userAgent,
    hints: navigator.userAgentData, referrer: document.referrer })))</script>`;

  async function seenBy(host, options) {
    stack.serve(host, { '/': PROBE, '/seen': '' });
    const scan = await stack.visit(`https://${host}/`, options);
    const asChosen = stack
      .requestsTo(host)
      .filter(({ headers }) => headers['user-agent'] === scan.capture.userAgent);
    const probe = asChosen.find(({ path }) => path.startsWith('/seen'));
    expect(JSON.stringify(stack.requestsTo(host))).not.toMatch(/headless/i);
    return {
      headers: asChosen[0].headers,
      script: JSON.parse(decodeURIComponent(probe.path.slice(6))),
    };
  }

  test('is a phone in header, client hints, viewport and touch', async () => {
    const { headers, script } = await seenBy('phone.example', {
      userAgent: 'mobile',
      referrer: 'google',
    });
    expect(headers).toMatchObject({
      'user-agent': expect.stringMatching(/Android.*Mobile Safari/),
      'sec-ch-ua-mobile': '?1',
      'sec-ch-ua-platform': '"Android"',
      referer: 'https://www.google.com/',
    });
    expect(script).toMatchObject({
      width: 412,
      webdriver: false,
      hints: { mobile: true },
      referrer: 'https://www.google.com/',
    });
    expect(script.touch).toBeGreaterThan(0);
  });

  test('is a desktop that came directly', async () => {
    const { headers, script } = await seenBy('desk.example', { userAgent: 'desktop' });
    expect(headers).toMatchObject({
      'sec-ch-ua-mobile': '?0',
      'accept-language': 'en-US,en;q=0.9',
    });
    expect(headers.referer).toBeUndefined();
    expect(script).toMatchObject({ width: 1366, touch: 0 });
  });

  test('sends the referrer over plain HTTP too, and no sign of a proxy', async () => {
    stack.serve('plain.example', { '/': BAKERY });
    await stack.visit('http://plain.example/', { referrer: 'twitter' });
    const headers = stack.requestsTo('plain.example').map((request) => request.headers);
    expect(headers.map(({ referer }) => referer)).toContain('https://t.co/');
    expect(JSON.stringify(headers)).not.toMatch(/proxy/i);
  });

  test('carries no cookie from one scan to the next', async () => {
    stack.serve('cookies.example', {
      '/': answer(
        200,
        { 'content-type': 'text/html', 'set-cookie': 'seen=1' },
        `${BAKERY}<img src="/logo">`,
      ),
    });
    await stack.visit('http://cookies.example/');
    await stack.visit('http://cookies.example/');
    const cookiesSentTo = (wanted) =>
      new Set(
        stack
          .requestsTo('cookies.example')
          .filter(({ path }) => path === wanted)
          .map(({ headers }) => headers.cookie),
      );
    expect(cookiesSentTo('/logo')).toEqual(new Set(['seen=1']));
    expect(cookiesSentTo('/')).toEqual(new Set([undefined]));
  });
});

test.each([
  ['expired.example', 'expired'],
  ['self-signed.example', 'self-signed'],
  ['wrong-name.example', 'another name'],
])('captures %s and makes its certificate a finding', async (host, problem) => {
  const scan = await stack.visit(`https://${host}/`);
  expect(scan.domainInfo.pageTitle).toBe('Millbrook Bakery');
  expect(scan.domainInfo.sslInfo.problem).toContain(problem);
  expect(findingIds(scan)).toContain('invalid-certificate');
});

describe('a page that was not seen is inconclusive', () => {
  const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

  test.each([
    ['/invoice.pdf', 'application/pdf', INVOICE_PDF, 'invoice.pdf'],
    ['/report', 'text/html', Buffer.from(BAKERY), 'report.html'],
  ])('names the type, size and hash of %s', async (path, contentType, bytes, fileName) => {
    const scan = await stack.visit(`https://files.example${path}`);
    expect(scan).toMatchObject({
      verdict: 'inconclusive',
      screenshotUrl: null,
      cause: { code: 'download' },
    });
    expect(scan.capture.download).toEqual({
      contentType,
      fileName,
      bytes: bytes.length,
      sha256: sha256(bytes),
    });
    expect(scan.summary).toContain(`${contentType}, ${bytes.length.toLocaleString('en-US')} bytes`);
  });

  test.each([
    ['http://no-such-name.example/', 'no_dns'],
    ['http://dns-fails.example/', 'dns_failure'],
    ['http://dns-silent.example/', 'dns_failure'],
    ['http://files.example/missing', 'error_page'],
    ['http://hostile.example/challenge', 'bot_wall'],
    ['http://odd.example/empty', 'blank'],
    ['http://odd.example/stuck', 'blank'],
    ['http://odd.example/no-content', 'blank'],
    ['http://odd.example/bare-error', 'error_page'],
    ['http://odd.example/asks-for-login', 'error_page'],
    ['http://odd.example/hangs-up', 'unreachable'],
    ['https://odd.example/hangs-up', 'unreachable'],
    ['http://odd.example/to-nowhere', 'no_dns'],
    ['http://odd.example/to-file', 'unreachable'],
    ['http://odd.example/untyped', 'download'],
  ])('%s: %s', async (url, code) => {
    stack.serve('odd.example', {
      '/empty': '',
      '/stuck': '<p>Loading…</p><script></script>',
      '/no-content': answer(204, {}, ''),
      '/bare-error': answer(503, {}, ''),
      '/asks-for-login': answer(401, { 'www-authenticate': 'Basic realm="Staff"' }, 'Who?'),
      '/hangs-up': ({ request }) => void request.socket.destroy(),
      '/to-nowhere': redirect('https://no-such-name.example/'),
      '/to-file': answer(302, { location: 'file:///no/such/file' }, ''),
      '/untyped': answer(200, {}, Buffer.alloc(2000, 1)),
    });
    expect(await stack.visit(url)).toMatchObject({
      status: 'completed',
      verdict: 'inconclusive',
      cause: { code },
    });
  });
});
