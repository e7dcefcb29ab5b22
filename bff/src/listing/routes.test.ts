import { EXPORT_FORMATS, statsSchema, threatFeedSchema } from '@phishdown/contract';
import { redirect } from '../../lab/site';
import { findingIds } from '../../testing/api';
import { eventually } from '../../testing/eventually';
import { listingOf, withList } from '../../testing/lists';
import { useStack } from '../../testing/stack';
import { matchesForEach } from './match';

const CID = 'bafybeigdyrzt5sfp7udm7hu76uh7y26nf3efuylqabf3oclgtqy55fbzdi';
const BULK = Array.from({ length: 10_050 }, (_none, at) => `bulk${at}.test`);
const DOMAINS = ['-1-1.example', 'listed-scam.example', 'scam.pages.dev', 'xn--bnk-qla.example'];
const UNPUBLISHED = ['sites.bigco.example/view/x', `https://ipfs.io/ipfs/${CID}`, '192.0.2.7'];

const stack = useStack((lab) => withList(lab, [...BULK, ...DOMAINS, ...UNPUBLISHED]));
const listing = listingOf(stack);
const exported = async (format) => (await stack.get(`/api/blocklist.${format}`)).text();
beforeAll(listing.imported);

describe('/api/check', () => {
  test.each([
    ['hxxps://WWW.listed-scam[.]example/a', true],
    ['bänk.example', true],
    ['sites.bigco.example/view/x', true],
    ['sites.bigco.example/view/club', false],
    ['sites.bigco.example', false],
    ['scam.pages.dev', true],
    ['other.pages.dev', false],
    [`gateway.pinata.cloud/ipfs/${CID}`, true],
    [`${CID}.ipfs.dweb.link`, true],
    ['ipfs.io', false],
    ['dweb.link', false],
    ['http://192.0.2.7/a', true],
  ])('%s is listed: %s', async (url, listed) => {
    expect(await listing.isListed(url)).toBe(listed);
  });

  test('gives addresses that are looked up together each their own matches', async () => {
    const urls = [
      'a.listed-scam.example/x',
      'other.pages.dev',
      'scam.pages.dev',
      'sites.bigco.example/view/x/y',
    ];
    const matches = await matchesForEach(
      stack.db,
      [...urls, ...urls].map((url) => new URL(`https://${url}`)),
    );
    const entries = [
      ['listed-scam.example'],
      [],
      ['scam.pages.dev'],
      ['sites.bigco.example/view/x'],
    ];

    expect(matches.map((each) => each.map(({ entry }) => entry))).toEqual([...entries, ...entries]);
  });

  test('gives source, date and evidence, with no visit', async () => {
    const asked = stack.lab.dns.questions.length;
    expect((await listing.check('listed-scam.example')).matches).toMatchObject([
      {
        entry: 'listed-scam.example',
        scope: 'host',
        source: 'list.json on 127.0.0.1',
        listedAt: expect.any(String),
        evidence: expect.stringContaining('names it'),
      },
    ]);
    expect(stack.lab.dns.questions).toHaveLength(asked);
  });

  test.each([
    'check',
    'check?url=',
    'check?url=a&url=b',
    'check?url=%00',
    'domains?limit=0',
    'domains?cursor=x',
  ])('refuses %s', async (route) => expect((await stack.get(`/api/${route}`)).status).toBe(400));
});

describe('/api/domains', () => {
  test('counts the feed and its endings', async () => {
    expect(await listing.page('limit=2')).toMatchObject({
      total: 10_054,
      items: [{ domain: 'xn--bnk-qla.example', unicode: 'bänk.example', confidence: 85 }, {}],
      topTlds: [
        { tld: 'test', count: 10_050 },
        { tld: 'example', count: 3 },
        { tld: 'dev', count: 1 },
      ],
    });
  });

  test.each(['', '7', 'k9'])('pages through every match of "%s" once', async (q) => {
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await listing.page(`q=${q}&limit=900&cursor=${cursor}`);
      seen.push(...page.items.map(({ domain }) => domain));
      cursor = page.nextCursor;
    }
    expect(seen.toSorted()).toEqual(
      [...BULK, ...DOMAINS].filter((name) => name.includes(q)).toSorted(),
    );
  });

  test.each([
    [' LISTED-Scam ', 1],
    ['https://www.listed-scam[.]example/x', 1],
    ['ÄNK.ex', 1],
    ['https://bänk.example/', 1],
    ['önk', 0],
    ['%', 0],
    ['_', 0],
    ["'; --", 0],
    ['\0', 0],
  ])('finds %j %i times', async (q, total) => {
    expect(await listing.page(`q=${encodeURIComponent(q)}`)).toMatchObject({
      total,
      feedTotal: 10_054,
    });
  });

  test('stops counting at 10,000', async () => {
    expect(await listing.page('q=b')).toMatchObject({ total: 10_000, hasMoreThanTotal: true });
  });
});

describe('exports', () => {
  test.each([
    ['txt', '\nlisted-scam.example\n'],
    ['hosts', '\n0.0.0.0 listed-scam.example\n'],
    ['adblock', '\n||listed-scam.example^\n'],
    ['browser', '\n||listed-scam.example^$document\n'],
    ['dnsmasq', '\naddress=/listed-scam.example/\n'],
    ['unbound', '\nlocal-zone: "listed-scam.example" always_nxdomain\n'],
    ['rpz', '\nlisted-scam.example CNAME .\n*.listed-scam.example CNAME .\n'],
    ['csv', '\r\nlisted-scam.example,phishing,list.json on 127.0.0.1,85,'],
  ])('%s has its line', async (format, line) => {
    expect(await exported(format)).toContain(line);
  });

  test('JSON and STIX hold every domain', async () => {
    expect((await listing.feed()).toSorted()).toEqual([...BULK, ...DOMAINS].toSorted());
    const { type, objects } = JSON.parse(await exported('stix.json'));
    expect([type, new Set(objects.map(({ id }) => id)).size]).toEqual(['bundle', 10_054]);
    expect(objects.at(-1)).toMatchObject({
      id: expect.stringMatching(/^indicator--[\da-f-]{36}$/),
      created: expect.stringMatching(/\.\d{3}Z$/),
      pattern: "[domain-name:value = 'xn--bnk-qla.example']",
    });
  });

  test('a CSV cell cannot start a formula', async () => {
    expect(await exported('csv')).toContain("\r\n'-1-1.example,");
  });

  test.each(EXPORT_FORMATS)(
    '%s is compressed, has an ETag, and names no path or address',
    async (format) => {
      const response = await stack.get(`/api/blocklist.${format}`);
      expect(response.headers.get('content-encoding')).toMatch(/gzip|br/);
      const content = await response.text();
      expect(content).toContain('listed-scam.example');
      expect(content).not.toMatch(/bigco|ipfs|192\.0\.2\.7/);
      const headers = { 'if-none-match': response.headers.get('etag') };
      expect((await stack.get(`/api/blocklist.${format}`, { headers })).status).toBe(304);
    },
  );
});

test('only public reads are open to other origins, and only the widget to frames', async () => {
  const headersOf = async (path) =>
    (await stack.get(path, { headers: { origin: 'https://blog.example' } })).headers;
  for (const path of [
    '/api/check?url=a.example',
    '/api/domains',
    '/api/stats',
    '/api/blocklist.txt',
  ])
    expect((await headersOf(path)).get('access-control-allow-origin')).toBe('*');
  expect((await headersOf('/api/scanner')).has('access-control-allow-origin')).toBe(false);
  expect((await headersOf('/threat-feed')).get('content-security-policy')).toContain(
    "frame-ancestors 'none'",
  );
  expect((await headersOf('/embed')).get('content-security-policy')).not.toContain(
    'frame-ancestors',
  );
});

describe('a scan', () => {
  test('checks every hop, names the list, and counts only the listed hop', async () => {
    stack.serve('first.example', { '*': redirect('http://typed.listed-scam.example/') });
    stack.serve('typed.listed-scam.example', { '*': redirect('http://bakery.example/') });
    const scan = await stack.visit('http://first.example/');
    expect(scan).toMatchObject({
      verdict: 'malicious',
      domainInfo: { isInPhishingList: true, phishingLists: ['list.json on 127.0.0.1'] },
    });
    expect(findingIds(scan)).toEqual(['on-phishing-list']);
    const shown = await eventually(async () => {
      const threats = threatFeedSchema.parse(await stack.json('/api/threat-feed'));
      const own = threats.filter(({ id }) => id === scan.id);
      return own.length > 0 && own;
    });
    expect(shown).toMatchObject([
      { id: scan.id, domain: 'listed-scam.example', maliciousScore: 80, threatLevel: 'critical' },
    ]);
    expect(await listing.isListed('bakery.example')).toBe(false);
  });

  test('of a listed name that no longer resolves is malicious still', async () => {
    const scan = await stack.scan('bulk7.test');
    expect(scan).toMatchObject({
      verdict: 'malicious',
      cause: { code: 'no_dns' },
    });
    await eventually(() => stack.db('detections').where({ scan_id: scan.id }).first());
    await eventually(
      async () => statsSchema.parse(await stack.json('/api/stats')).threatsToday > 0,
    );
  });
});
