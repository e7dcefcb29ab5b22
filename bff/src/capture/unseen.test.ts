import { createHash } from 'node:crypto';

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { LAB_ADDRESS } from '../../lab/lab';
import { answer, byDevice, page } from '../../lab/site';
import { BAKERY } from '../../lab/sites/honest';
import { paypalLogin } from '../../lab/sites/phishing';
import { findingIds } from '../../testing/api';
import { useStack } from '../../testing/stack';

const stack = useStack();
const typed = (type, body) => answer(200, { 'content-type': type }, body);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
let sites = 0;
function scanOf(route, path = '/', more = {}) {
  const host = `millbrook-${String.fromCharCode(97 + (sites % 26), 97 + Math.floor(sites++ / 26))}.example`;
  stack.serve(host, { [path]: route, ...more });
  return stack.visit(`https://${host}${path}`);
}

describe('files', () => {
  const TEXT = 'echo Hello';

  test.each([
    ['update.ps1', typed('text/plain', TEXT), ['program-linked']],
    ['run.bat', answer(200, {}, TEXT), ['program-linked']],
    ['a.ps1', typed('text/html', TEXT), ['program-linked']],
    ['data.json', typed('application/json', TEXT), []],
  ])('%s is named and hashed, and never clean', async (fileName, route, findings) => {
    const scan = await scanOf(route, `/${fileName}`);
    expect(scan).toMatchObject({
      verdict: 'inconclusive',
      cause: { code: 'download' },
      capture: { download: { fileName, sha256: sha256(TEXT) } },
    });
    expect(findingIds(scan).filter((id) => id.startsWith('program'))).toEqual(findings);
  });

  const click = (href) =>
    `Object.assign(document.createElement('a'), { href: ${href}, download: 'setup.exe' }).click()`;
  test.each([
    ['going to it', `location = '/setup.exe'`],
    ['a pop-up', `open('/setup.exe')`],
    ['a download link', click(`'/setup.exe'`)],
    ['building it', click(`URL.createObjectURL(new Blob(['${TEXT}']))`)],
    [
      'a frame',
      `document.body.insertAdjacentHTML('beforeend', '<iframe hidden src="/setup.exe"></iframe>')`,
    ],
  ])('a program that a page pushes by %s is a finding', async (_how, code) => {
    const scan = await scanOf(
      `${BAKERY}<script>setTimeout(() => { ${code} }, 2000)</script>`,
      '/',
      {
        '/setup.exe': (exchange) =>
          void setTimeout(typed('application/octet-stream', TEXT), 500, exchange),
      },
    );
    expect(scan).toMatchObject({
      verdict: 'inconclusive',
      capture: { download: { fileName: 'setup.exe', sha256: sha256(TEXT) } },
    });
    expect(findingIds(scan)).toContain('program-pushed');
  });

  test('a page for desktops does not vouch for the app that phones get', async () => {
    const scan = await scanOf(
      byDevice(typed('application/vnd.android.package-archive', TEXT), BAKERY),
    );
    expect(scan).toMatchObject({ verdict: 'inconclusive', cause: { code: 'download' } });
    expect(scan.summary).toContain('Android phone');
    expect(findingIds(scan)).toContain('program-linked');
  });

  test.each([
    [
      'application/xml',
      '<urlset><url><loc>https://millbrook.example/</loc></url></urlset>',
      'clean',
    ],
    ['image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>', 'clean'],
    [
      'image/svg+xml',
      `<svg xmlns="http://www.w3.org/2000/svg"><title>PayPal</title><foreignObject width="400" height="400">
      <div xmlns="http://www.w3.org/1999/xhtml"><h1>PayPal</h1><input type="password"/></div></foreignObject></svg>`,
      'malicious',
    ],
  ])('%s is judged on what it holds (%#)', async (type, body, verdict) => {
    expect(await scanOf(typed(type, body))).toMatchObject({ verdict });
  });
});

test.each([
  [
    'suspended',
    page(
      'Account Suspended',
      '<h1>This Account has been suspended.</h1><p>Contact your hosting provider.</p>',
    ),
  ],
  [
    'parked',
    page('millbrook.example', '<h1>This domain is for sale!</h1><button>Make an offer</button>'),
  ],
  [
    'default page',
    page(
      'Welcome to nginx!',
      '<h1>Welcome to nginx!</h1><p>Further configuration is required.</p>',
    ),
  ],
  [
    'default page',
    page(
      'Apache2 Ubuntu Default Page: It works',
      `<p>${'This is the default page. '.repeat(100)}</p>`,
    ),
  ],
  ['not found', page('Oops', '<h1>404 Not Found</h1><p>We looked everywhere.</p>')],
  ['not found', 'Not found'],
  [
    'suspended',
    page('Notice', '<p>This website has been suspended.</p><button>Accept cookies</button>'),
  ],
  ['an error message', '<b>Fatal error</b>: Uncaught Error in index.php'],
  ['maintenance', page('Coming soon', '<p>Come back in spring.</p>')],
])('a placeholder is named for what it is: %s (%#)', async (what, html) => {
  const scan = await scanOf(html);
  expect(scan).toMatchObject({ verdict: 'inconclusive', cause: { code: 'placeholder' } });
  expect(scan.summary).toContain(what);
});

test.each([
  ['tel:+15550100', 'a phone call', (url) => answer(302, { location: url }, '')],
  ['whatsapp://send?text=hello', 'WhatsApp', (url) => `<script>location = '${url}'</script>`],
  [
    'market://details?id=app',
    'an app store',
    (url) => `<meta http-equiv="refresh" content="1;url=${url}">`,
  ],
])('a redirect to %s is shown, and named for what it opens', async (url, opens, routeTo) => {
  const scan = await scanOf(routeTo(url));
  expect(scan).toMatchObject({
    verdict: 'inconclusive',
    cause: { code: 'opens_app' },
    finalUrl: scan.url,
  });
  expect(scan.redirects.at(-1)).toMatchObject({ url, opens });
  expect(scan.summary).toContain(opens);
});

test('a port that browsers refuse is named as the cause', async () => {
  const scan = await stack.scan(`http://${LAB_ADDRESS}:10080/`);
  expect(scan).toMatchObject({ verdict: 'inconclusive', cause: { code: 'unsafe_port' } });
  expect(scan.summary).toContain('refuse to connect to port 10080');
});

test('a page that was not read whole is never clean', async () => {
  const scan = await scanOf(`${BAKERY}<p hidden>${'word '.repeat(5e5)}</p>`);
  expect(scan).toMatchObject({ verdict: 'inconclusive', cause: { code: 'partly_read' } });
});

describe('iPhones', () => {
  test('a page that is the same for everyone gets no third view', async () => {
    let requests = 0;
    const { cloaking } = await scanOf(() => `${BAKERY}<!-- Request ${requests++} -->`);
    expect(cloaking.devices).toEqual(['Windows PC', 'Android phone', 'iPhone']);
    expect(cloaking.views.map(({ deviceName }) => deviceName)).toEqual([
      'Windows PC',
      'Android phone',
    ]);
  });

  test('a scam for them alone is cloaking, and each view keeps its own chain', async () => {
    const sorts = (exchange) =>
      /iPhone/.test(exchange.request.headers['user-agent'])
        ? answer(302, { location: '/login' }, '')(exchange)
        : BAKERY;
    const { verdict, cloaking } = await scanOf(sorts, '/', { '/login': paypalLogin() });
    expect([verdict, cloaking.detected]).toEqual(['malicious', true]);
    expect(
      cloaking.views.map(({ deviceName, isJudged, redirects }) => [
        deviceName,
        isJudged,
        redirects.length,
      ]),
    ).toEqual([
      ['Windows PC', false, 1],
      ['Android phone', false, 1],
      ['iPhone', true, 2],
    ]);
  });
});

describe('pictures', () => {
  const wasm = readFileSync(
    createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'),
  );
  prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });
  async function scanOfCode(text, above = '') {
    const { svg } = await writeBarcode(text, { format: 'QRCode' });
    const html = page(
      'Scan me',
      `<p>Scan this code with your phone.</p>${above}<img src="/code" width="180">`,
    );
    return scanOf(html, '/', {
      '/code': typed(
        'image/svg+xml',
        svg.replace(/<svg width="(\d+)" height="\d+"/, '<svg viewBox="0 0 $1 $1"'),
      ),
    });
  }

  test('a QR code is read, also far down the page, and its link is judged', async () => {
    const link = 'https://paypal-account-verify.example/signin';
    const scan = await scanOfCode(link, '<div style="height:1500px"></div>');
    expect(scan.capture.qrCodes).toEqual([link]);
    expect(scan.cause.code).toBe('qr_code');
    expect(findingIds(scan)).toContain('deceptive-qr-code');
  });

  test("a QR code with a secret is masked, and so is not in a public scan's screenshot", async () => {
    const scan = await scanOfCode('https://bakery.example/?u=pat@mail.example');
    expect(scan).toMatchObject({
      screenshotUrl: null,
      capture: { qrCodes: ['https://bakery.example/?u=***'] },
    });
  });

  const logo = (name, ground = '#003087', colour = '#fff', size = 34) =>
    `<svg width="${size * 6}" height="${size * 1.7}"><rect width="100%" height="100%" fill="${ground}"/>
    <text x="8%" y="70%" font-size="${size}" font-family="sans-serif" fill="${colour}">${name}</text></svg>`;
  const FORM = '<form><input name="u"><input type="password"><button>Log in</button></form>';

  test.each([
    ['PayPal', '#003087', '#fff', 34],
    ['Netflix', '#000', '#e50914', 44],
    ['DHL', '#fc0', '#d40511', 30],
    ['Microsoft', '#117aca', '#fff', 18],
    ['Coinbase', '#fff', '#000', 70],
  ])('a logo that spells %s on %s is read', async (brand, ...look) => {
    const scan = await scanOf(page('Log in', logo(brand, ...look) + FORM));
    expect(scan).toMatchObject({ verdict: 'malicious', brand, capture: { pictureText: brand } });
  });

  test("a sign-on provider's logo under the form is no claim", async () => {
    const scan = await scanOf(page('Millbrook staff', FORM + logo('Microsoft')));
    expect(scan.capture.pictureText).toBe('Microsoft');
    expect(findingIds(scan)).not.toContain('brand-impersonation');
  });
});
