import { registrationSchema, virusTotalDataSchema } from '@phishdown/contract';
import fc from 'fast-check';
import { ZodError } from 'zod';
import { domainRecord, entity, NETWORK_RECORD } from '../../lab/services/rdap';
import { urlscanResult } from '../../lab/services/urlscan';
import { urlReport } from '../../lab/services/virustotal';
import { holds } from '../../testing/property';
import { readPage } from '../capture/page/read-page';
import { pauseAskedFor } from './metered-request';
import { originName, readNetworkName, readOrigin } from './network-owner';
import { readDirectory, serverForAddress, serverForDomain } from './rdap/bootstrap';
import { readBlockRecord, readDomainRecord } from './rdap/records';
import { detectTechnologies } from './technologies/detect';
import { readUrlscanResult } from './vendors/urlscan';
import { readUrlReport } from './vendors/virustotal';

const BASE = 'https://vendor.example';
const UUID = '0e37e828-a9d9-45c0-ac50-1ca579b86c72';
const SITE = new URL('https://a.example/');

function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...placesIn(inner, [...path, key]),
  ]);
}

/** A sound record with one of its parts, at any depth, replaced by anything at all. */
function damaged(record) {
  const sound = JSON.stringify(record);
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary', size: 'large' }),
    fc.constant(undefined),
  );
  return fc.tuple(fc.constantFrom(...placesIn(JSON.parse(sound))), junk).map(([path, value]) => {
    const body = JSON.parse(sound);
    path.slice(0, -1).reduce((parent, key) => parent[key], body)[path.at(-1)] = value;
    return { body, at: path.join('.') };
  });
}

test.each([
  [
    'a domain',
    domainRecord('a.example'),
    /^objectClassName$/,
    (body) => registrationSchema.parse(readDomainRecord('a.example', body).registration),
  ],
  ['a network', NETWORK_RECORD, /^objectClassName$/, readBlockRecord],
  [
    'a urlscan.io result',
    urlscanResult(UUID, SITE, { reputation: { engines: 0, brand: 'Bank' } }),
    /^task(\.uuid)?$/,
    (body) => readUrlscanResult(BASE, body),
  ],
  [
    'a VirusTotal report',
    urlReport(SITE.href, 40, 0),
    /^data(\.id|\.attributes)?$/,
    (body) => {
      const { answer } = readUrlReport(BASE, body);
      return answer.data ? virusTotalDataSchema.parse(answer.data) : answer;
    },
  ],
])(
  '%s is read whatever is wrong with it, short of what identifies it',
  (_name, record, vital, read) => {
    holds(
      fc.property(damaged(record), ({ body, at }) => {
        fc.pre(!vital.test(at));
        expect(JSON.stringify(read(body))).not.toMatch(/\\u0000|\\u001b/);
      }),
    );
    for (const body of [undefined, 'Not found', [], { error: 'quota' }])
      expect(() => read(body)).toThrow(ZodError);
  },
);

test.each([
  ['2020-02-03T04:05:06.789123+02:00', '2020-02-03T02:05:06.789Z'],
  ['2020-02-03T04:05:06', '2020-02-03T04:05:06.000Z'],
  ['2020-02-03', '2020-02-03T00:00:00.000Z'],
  ['0001-01-01T00:00:00Z', null],
  ['2020-13-45', null],
  ['before 1996', null],
])('a registration on %p is read as %p', (eventDate, createdAt) => {
  const body = { objectClassName: 'domain', events: [{ eventAction: 'registration', eventDate }] };
  expect(readDomainRecord('a.example', body).registration.createdAt).toBe(createdAt);
});

test("takes the registrar's abuse addresses once each, and never the registrant's", () => {
  const desk = (email) => entity('abuse', { email });
  const entities = [
    entity('registrant', { fn: 'Owner' }, [desk('owner@a.example')]),
    entity('registrar', { fn: 'Names', email: 'sales@r.example' }, [
      desk('Abuse@R.example'),
      desk('mailto:abuse@r.example'),
      desk('a@r.example\r\nBcc: b@r.example'),
    ]),
  ];
  const { registration } = readDomainRecord('a.example', { objectClassName: 'domain', entities });
  expect(registration.abuseEmails).toEqual(['abuse@r.example']);
});

test('finds the server for a name or an address, preferring HTTPS and the narrowest entry', () => {
  const directory = readDirectory({
    services: [
      [
        ['uk', '10.0.0.0/8', '2001:db8::/32'],
        ['http://wide.example/', 'https://wide.example/'],
      ],
      [['co.uk', '10.1.0.0/16', 'junk/99'], ['https://narrow.example/rdap']],
      [['kg'], ['file:///etc/passwd']],
      'junk',
    ],
  });
  expect(['a.co.uk', 'a.org.uk', 'a.kg'].map((name) => serverForDomain(directory, name))).toEqual([
    'https://narrow.example/rdap',
    'https://wide.example',
    undefined,
  ]);
  expect(
    ['10.1.2.3', '2001:db8::1', '192.0.2.1'].map((ip) => serverForAddress(directory, ip)),
  ).toEqual(['https://narrow.example/rdap', 'https://wide.example', undefined]);
  expect(() => readDirectory({ services: [] })).toThrow('no server');
});

test("reads Team Cymru's records", () => {
  expect(originName('192.0.2.1')).toBe('1.2.0.192.origin');
  expect(originName('2001:db8::1')).toBe(`1.${'0.'.repeat(23)}8.b.d.0.1.0.0.2.origin6`);
  expect(
    readOrigin([
      '64500 | 192.0.0.0/16 | US | arin |',
      '64501 64502 | 192.0.2.0/24 | de | ripencc | 2001-01-01',
    ]),
  ).toEqual({ asn: 64501, prefix: '192.0.2.0/24', countryCode: 'DE' });
  expect(readNetworkName('64500 | US | arin | 2010-07-14 | EX-AS - Example, Inc., US')).toBe(
    'Example, Inc.',
  );
  expect(readNetworkName('64500 | US | arin | 2010-07-14 | EXAMPLENET, US')).toBe('EXAMPLENET');

  const field = fc.oneof(
    fc.string(),
    fc.constantFrom('64500', '192.0.2.0/24', 'NL', 'NA', '-1', '1e99'),
  );
  const record = fc.array(field, { maxLength: 6 }).map((fields) => fields.join(' | '));
  holds(
    fc.property(fc.array(record), (records) => {
      const { asn = 1, countryCode } = readOrigin(records) ?? {};
      expect(Number.isSafeInteger(asn) && asn > 0).toBe(true);
      expect(countryCode ?? 'NL').toMatch(/^[A-Z]{2}$/);
    }),
  );
});

test('a pause is what was asked for, within bounds', () => {
  const now = Date.parse('2026-03-01T12:00:00Z');
  const pauseFor = (headers) => pauseAskedFor(new Map(Object.entries(headers)), now);
  expect(pauseFor({ 'retry-after': '90' })).toBe(90_000);
  expect(pauseFor({ 'retry-after': 'Sun, 01 Mar 2026 12:05:00 GMT' })).toBe(300_000);
  expect(pauseFor({ 'x-rate-limit-reset': '2026-03-01T13:00:00Z' })).toBe(3_600_000);
  expect(pauseFor({})).toBe(60_000);
  holds(
    fc.property(fc.oneof(fc.string(), fc.double().map(String)), (value) => {
      expect(pauseFor({ 'retry-after': value })).toBeGreaterThanOrEqual(1000);
      expect(pauseFor({ 'retry-after': value })).toBeLessThanOrEqual(86_400_000);
    }),
  );
});

test.each([
  [{ 'cf-ray': '1', 'x-powered-by': 'Next.js' }, '', ['Cloudflare', 'Next.js']],
  [
    { server: 'Apache-Coyote/1.1', 'set-cookie': 'a=1\nJSESSIONID=2; Path=/' },
    '',
    ['Apache Tomcat', 'Java'],
  ],
  [
    {},
    '<link rel="stylesheet" href="css/bootstrap.min.css"><script src="https://js.stripe.com/v3/"></script>',
    ['Bootstrap', 'Stripe'],
  ],
  [
    { 'x-note': 'server: nginx' },
    '<p>We love WordPress.</p><a href="/wp-content/a">nginx</a>',
    undefined,
  ],
])('%j with %p is built with %j', (headers, html, names) => {
  const hop = {
    url: SITE.href,
    status: 200,
    headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
  };
  const pages = [{ hop: 0, content: readPage(SITE.href, html) }];
  expect(detectTechnologies({ hops: [hop], pages }, 0).data).toEqual(names);
});
