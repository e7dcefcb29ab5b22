// These pages are model-written, and so are the names of their organisations.
import fc from 'fast-check';
import { page } from '../../lab/site';
import { holds } from '../../testing/property';
import { BUILT_IN_CATALOGUE } from '../brands/built-in';
import { wordsOf } from '../brands/words';
import { readPage } from '../capture/page/read-page';
import { fitsName } from './brand/name-relation';
import { hitsOn } from './hits';
import { tally } from './tally';

const hitsOf = (url, html) => hitsOn(url, readPage(url, html), BUILT_IN_CATALOGUE);
const scoreOf = (url, html) => tally(hitsOf(url, html)).score;
const idsOf = (url, html) => hitsOf(url, html).map(({ id }) => id);
const brandOf = (url, html) =>
  hitsOf(url, html).find(({ group }) => group === 'impersonation')?.brand?.name;

const form = (action = '/session') =>
  `<form method="post" action="${action}"><label>User ID</label><input name="user"><label>Password</label><input type="password"><button>Sign on</button></form>`;
const loginOf = (name, more = '', action?) =>
  page(`Sign On | ${name}`, `<h1>${name}</h1>${form(action)}${more}`);
const takenFrom = (domain) =>
  `<img src="https://www.${domain}/logo.png" alt="logo">${['privacy', 'help', 'branches'].map((path) => `<a href="https://www.${domain}/${path}">${path}</a>`).join('')}`;
const wholeSite = `${Array.from({ length: 12 }, (_none, at) => `<a href="/story/${at}">Story ${at}</a>`).join('')}${'<p>The harbour festival drew a large crowd this year, and the council has agreed to hold it again.</p>'.repeat(20)}`;
const VALLEY = 'Valley Credit Union';

describe('a login that belongs to somebody else', () => {
  test.each([
    ['https://florist.example/vcu/login.php', VALLEY, ''],
    ['https://florist.example/', VALLEY, takenFrom('valleycu.example')],
    ['https://valleycu.pages.dev/', VALLEY, ''],
    ['https://valleycu-login.example/', VALLEY, takenFrom('valleycu.example')],
    [
      'https://secure.florist.example/a/index.html',
      'Brightmoor Freight',
      takenFrom('brightmoor.example'),
    ],
    ['https://panaderia.example/web/', 'Banco Litoral', takenFrom('bancolitoral.example')],
    ['https://valleycu.org.session44.example/auth/', VALLEY, ''],
    ['https://cabins.example/pay/login.html', 'Brightwater Energy', ''],
    ['https://florist.example/login', 'Vancity', ''],
    ['https://vancity-verify.example/', 'Vancity', ''],
  ])('at %s is critical, and names %s', (url, name, more) => {
    expect(scoreOf(url, loginOf(name, more))).toBeGreaterThanOrEqual(75);
    expect(brandOf(url, loginOf(name, more))).toBe(name);
  });

  test("is malicious on a bank's name alone", () => {
    expect(scoreOf('https://florist.example/', loginOf(VALLEY))).toBeGreaterThanOrEqual(50);
  });

  test('is malicious when it asks for the user first', () => {
    const firstStep = page(
      `Sign in | ${VALLEY}`,
      `${takenFrom('valleycu.example')}<form><input type="email"><button>Next</button></form>`,
    );
    expect(scoreOf('https://florist.example/vcu/', firstStep)).toBeGreaterThanOrEqual(50);
  });

  test('is found in a frame', () => {
    const url = 'https://florist.example/vcu/';
    const framed = {
      ...readPage(url, page('', '')),
      frames: [readPage(`${url}a.php`, loginOf(VALLEY))],
    };
    expect(hitsOn(url, framed, BUILT_IN_CATALOGUE).map(({ id }) => id)).toContain(
      'brand-impersonation',
    );
  });

  test('is found when the name is in mathematical letters', () => {
    expect(brandOf('https://florist.example/', loginOf('𝗣𝗮𝘆𝗣𝗮𝗹'))).toBe('PayPal');
  });

  test('says where the copy comes from', () => {
    const { description, evidence } = hitsOf(
      'https://florist.example/',
      loginOf(VALLEY, takenFrom('valleycu.example')),
    )[0];
    expect(description).toContain('it is on florist.example and not on valleycu.example');
    expect(evidence).toContain('3 of its 3 links lead to valleycu.example');
  });
});

test.each([
  ['its own domain', 'https://www.valleycu.example/login', loginOf(VALLEY)],
  ['its initials', 'https://vcuonline.example/', loginOf(VALLEY, takenFrom('valleycu.example'))],
  ['a sister domain', 'https://valleypay.example/', loginOf(VALLEY, takenFrom('valleycu.example'))],
  [
    "a vendor's tenant",
    'https://valleycu.finwell.example/login',
    loginOf(VALLEY, takenFrom('valleycu.example')),
  ],
  [
    'a signed portal',
    'https://finwell.example/valley/login',
    loginOf(VALLEY, `${takenFrom('valleycu.example')}Powered by Finwell`),
  ],
  [
    "a vendor's service host",
    'https://secure.finwell.example/login/customer',
    loginOf(VALLEY, takenFrom('valleycu.example')),
  ],
  [
    'single sign-on',
    'https://login.idhub.example/authorize?client_id=a',
    loginOf('Lakeside University', takenFrom('lakeside.example')),
  ],
  [
    'a sign-on vendor',
    'https://vcuprod.b2clogin.com/a/authorize',
    loginOf(VALLEY, takenFrom('valleycu.example')),
  ],
  [
    "a company's own copy of a product",
    'https://metrics.norvane.example/login',
    page('Grafana', `<h1>Grafana</h1>${form()}`),
  ],
  ["a product on its customer's subdomain", 'https://chat.norvane.example/login', loginOf('Nulab')],
  [
    'a form that posts home',
    'https://campaign.example/',
    loginOf(VALLEY, takenFrom('valleycu.example'), 'https://valleycu.example/login'),
  ],
  [
    'a login with no title',
    'https://secure.vendor.example/login/customer',
    page('', `Benefits portal${form()}`),
  ],

  ["a directory brand's own site", 'https://login.vancity.com/', loginOf('Vancity')],
  ['its sister domain', 'https://www.wikidata.org/login', loginOf('Wikipedia')],
  ['a name that is ordinary words', 'https://tidalsurfschool.example/login', loginOf('Tidal')],
  [
    "a newspaper with a postal service's name",
    'https://indiapostnews.example/',
    page('India Post', `<h1>India Post</h1>${wholeSite}${form()}`),
  ],
  [
    "a brand's regional site",
    'https://paypal.lu/',
    page('PayPal', `<h1>PayPal</h1>${wholeSite}${form()}`),
  ],
  [
    "a project's forum",
    'https://tidepool.discourse.group/',
    page('Tidepool community', `${wholeSite}${form()}`),
  ],
])('%s is clean', (_kind, url, html) => {
  expect(scoreOf(url, html)).toBeLessThan(10);
});

test.each([
  ['https://maria-lopez.vercel.app/login', 'Habit Tracker'],
  ['https://maria-lopez.vercel.app/login', 'Buffer'],
  ['https://maria-lopez.github.io/portal/', 'Northgate College'],
  ['https://chase-lettings.example/login', 'Chase Lettings'],
])('%s poses as nobody by calling itself %s', (url, name) => {
  expect(brandOf(url, loginOf(name))).toBeUndefined();
  expect(scoreOf(url, loginOf(name))).toBeLessThan(75);
});

test("a directory brand's site is still judged, since it may carry its customers' pages", () => {
  expect(scoreOf('https://x.evernote.com/note', loginOf('PayPal'))).toBeGreaterThanOrEqual(75);
});

describe('scams that ask for no password of ours', () => {
  const OLD = '<h1>Your Chrome browser is out of date</h1>';
  const question = (label) =>
    `<form><label>Email</label><input name="a"><label>${label}</label><input name="b"></form>`;

  test.each([
    [
      'fake-update',
      'https://site.example/',
      page('Update', `${OLD}<a href="/ChromeSetup.exe">Update</a>`),
    ],
    [
      'fake-update',
      'https://site.example/',
      page('Update', `${OLD}<button>Update Chrome</button>`),
    ],
    [
      'support-scam',
      'https://site.example/',
      page(
        'Billing',
        'You were charged $399. For a refund call 1-888-555-0144, so that our agent can connect.',
      ),
    ],
    [
      'notification-bait',
      'https://site.example/',
      page('Confirm', 'Click Allow to confirm that you are not a robot'),
    ],
    [
      'secret-on-form-service',
      'https://docs.google.com/forms/d/e/1/viewform',
      page('Help desk', question('Password')),
    ],
    [
      'account-chore-on-form-service',
      'https://form.jotform.com/2401',
      page('Banking verification portal', question('Phone')),
    ],
    [
      'brand-on-documentation-host',
      'https://help-start.gitbook.io/us',
      page('MetaMask Login | Official', 'Restore your wallet.'),
    ],
  ])('%s is malicious (%#)', (id, url, html) => {
    expect(idsOf(url, html)).toContain(id);
    expect(scoreOf(url, html)).toBeGreaterThanOrEqual(50);
  });

  test.each([
    [
      'https://site.example/',
      page(
        'Sorry',
        `${OLD}<a href="https://www.google.com/chrome/">Get Chrome</a><button>Update Chrome</button>`,
      ),
    ],
    [
      'https://tidepool.example/',
      page('Tidepool', 'A critical security update is out. <a href="/tidepool.exe">Download</a>'),
    ],
    [
      'https://form.jotform.com/2401',
      page('Volunteer sign-up', question('Which days can you help?')),
    ],
    [
      'https://form.jotform.com/2402',
      page('Help desk', question('Which password do you need reset?')),
    ],
    ['https://tally.so/login', page('Log in to Tally', form())],
    ['https://tidepool.gitbook.io/docs', page('MetaMask wallet integration | Tidepool', wholeSite)],
  ])('%s does not look like one (%#)', (url, html) => {
    expect(idsOf(url, html).filter((id) => /update|service|documentation/.test(id))).toEqual([]);
    expect(scoreOf(url, html)).toBeLessThan(50);
  });
});

test.each([
  ['valleycu', true],
  ['vcu', true],
  ['my-vcu', true],
  ['bankatvalley', true],
  ['florist', false],
  ['unionsquare', false],
])('that %s fits Valley Credit Union is %s', (label, fits) => {
  expect(fitsName(label, ['valley', 'credit', 'union'])).toBe(fits);
});

test.each([
  ['zarechye', 'Банк Заречье'],
  ['trapeza-olympou', 'Τράπεζα Ολύμπου'],
  ['заречье', 'Банк Заречье'],
])('%s fits %s, and a stranger does not', (label, name) => {
  expect([label, 'florist'].map((each) => fitsName(each, wordsOf(name)))).toEqual([true, false]);
});

test('any name fits its own spelling, with or without hyphens', () =>
  holds(
    fc.property(
      fc.array(fc.stringMatching(/^[a-z]{2,9}$/), { minLength: 1, maxLength: 5 }),
      (words) => {
        expect([fitsName(words.join(''), words), fitsName(words.join('-'), words)]).toEqual([
          true,
          true,
        ]);
      },
    ),
  ));
