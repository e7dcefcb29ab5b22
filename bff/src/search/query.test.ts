import { queryFor, SEARCH_FIELD_NAMES } from '@phishdown/contract';
import fc from 'fast-check';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { holds } from '../../testing/property';
import { OPERATOR } from '../access/member';
import { factsFrom } from './facts/reported';
import { BLOCK_SIZE } from './index/bitmaps';
import { allOf } from './index/filter';
import { findIds } from './index/find';
import { replaceEntries } from './index/store';
import { compileQuery } from './query/compile';
import { QueryFault } from './query/fault';
import { Searches } from './searches';

const database = useMigratedDatabase();
const ANALYST = { member: OPERATOR, client: 'analyst' };
const NOW = new Date('2026-03-10T12:00:00Z');
const HASH = '9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08';
const ETHER = '0x52908400098527886e0f7030069857d2e4169ee7';
let searches;

beforeAll(() => void (searches = new Searches(database.url, 30_000)));
afterAll(() => searches.close());
beforeEach(() => database.db.raw('truncate search_scans, search_terms'));

/** Takes each scan's values by its ID. Null takes the scan out. */
function index(scans) {
  const entries = Object.entries(scans).flatMap(([id, values]) => {
    const facts = Object.entries(values ?? {}).flatMap(([field, each]) =>
      factsFrom(field, [each].flat()),
    );
    return values ? { scan_id: Number(id), is_private: false, key_id: null, shown: {}, facts } : [];
  });
  return replaceEntries(database.db, Object.keys(scans).map(Number), () => entries);
}
const find = (query, limit = 1000, before?) =>
  searches.run(ANALYST, (search) => findIds(search, compileQuery(query, NOW), limit, before));

test('a query finds what it says, however it is spelt', async () => {
  await index({
    1: {
      host: 'login.paypal-help.example',
      domain: ['login.paypal-help.example', 'cdn.assets.example'],
      url: 'https://login.paypal-help.example/a_(b)/Sign?token=***',
      ip: '192.0.2.7',
      asn: 'AS64500',
      title: 'Sign in to your Account',
      brand: 'PayPal',
      hash: HASH,
      bot: 'telegram-7012345678',
      form: 'drop@mail.example',
      verdict: 'malicious',
      score: 90,
      date: '2026-03-09T23:59:59.900Z',
    },
    2: {
      host: 'xn--bcher-kva.example',
      domain: ['xn--bcher-kva.example', 'assets.example'],
      url: 'https://xn--bcher-kva.example/',
      ip: ['2001:db8::1', '192.0.3.1'],
      country: 'DE',
      issuer: "Let's Encrypt",
      title: 'Bücher: in to sign in',
      phone: '+18005550100',
      verdict: 'clean',
      score: 0,
      date: '2026-03-01T00:00:00.000Z',
    },
    3: {
      host: 'shop.pages.dev',
      domain: ['shop.pages.dev', 'notassets.example'],
      title: '钱包登录',
      kit: 'Angel drainer',
      wallet: ETHER,
      verdict: 'suspicious',
      score: 49,
      date: '2026-03-10T00:00:00.000Z',
    },
  });
  const expected = {
    '3,2,1': ['', ' * ', 'host:*', 'score:[0 TO *]', 'date:2026-03', 'host:*e*'],
    1: [
      ...['paypal', 'PAYPAL-HELP[.]EXAMPLE', 'paypal-help (dot) example', 'paypal-help.example.'],
      ...['hxxps[://]login[.]paypal-help[.]example/a_(b)', 'login.paypal-help.example:8443'],
      ...['(https://login.paypal-help.example/)', 'task.url:"example/A_(b)/sign"', 'url:*sign*'],
      ...['url:*sign?token=*', 'url:*/sign?tok*', 'url:"sign?tok"', 'url:sign\\?tok'],
      'page.url:"https://login.paypal-help.example/a_(b)/Sign?token=abcdef123456"',
      ...['page.domain:paypal-help.example', 'host:log*', 'host:*-help.example', 'host:l*'],
      ...['domain:*.assets.example', 'domain:"*.assets.example"', 'Brand: PAYPAL', 'brand:pay*'],
      ...['192[.]0[.]2[.]7', '192.0.2.0/24', 'page.ip:192.0.2.0\\/29', 'ip:192.0.2.*'],
      ...['::ffff:192.0.2.7', 'ip:[192.0.2.1 TO 192.0.2.9]', 'as64500', 'page.asn:64500'],
      ...[HASH.toUpperCase(), 'hash:9f86d081*', HASH.replace(/..(?!$)/g, '$&:'), 'bot:7012345678'],
      ...[
        `7012345678:AA${'x'.repeat(33)}`,
        'bot:telegram',
        'Drop@mail.example',
        'form:mail.example',
      ],
      ...['title:"sign in to"', 'title:“your account”', 'score:>=75', 'score:{49 TO 100]'],
      ...['date:2026-03-09', 'date:yesterday', 'verdicts.malicious:true', 'brand:* && title:sign'],
    ],
    2: [
      ...['BÜCHER.example', 'host:*bücher*', 'title:bucher', '2001:DB8:0::1', 'ip:[2001:db8::1]'],
      ...['2001:db8::/33', 'country:germany', 'country:de', 'issuer:"lets encrypt"', 'score:<10'],
      ...['+1 (800) 555-0100', '800-555-0100', 'phone:"(800) 555 0100"', 'phone:*555-0100'],
      ...['date:<now-7d', 'date:<=2026-03-01', 'date:"2026-03-01T01:00+01:00"'],
      ...['sign -paypal', 'sign and not paypal', 'title:"sign in" !title:"sign in to"'],
    ],
    3: [
      '*.pages.dev',
      'title:登录',
      'kit:*drainer',
      ETHER.toUpperCase(),
      'wallet:0x5290*',
      '-ip:*',
      'date:>2026-03-09',
      'date:>=now/d',
    ],
    '2,1': [
      'assets.example',
      '192.0.2.0/23',
      'page.title:"SIGN IN"',
      'date:[2026-03-01 TO 2026-03-09]',
    ],
    '3,1': [
      'date:>now-7d',
      'verdict:(malicious or suspicious)',
      'shop OR sign AND paypal',
      'NOT (sign score:0)',
    ],
    '': [
      'host:paypal-help.example',
      'title:"account sign"',
      'ip:192.0.2.8/29',
      "';--",
      'host:%',
      'date:<1960',
    ],
  };
  const [found, wanted] = [{}, {}];
  for (const [ids, queries] of Object.entries(expected))
    for (const query of queries) {
      wanted[query] = ids;
      found[query] = await find(query).then((page) => page.ids.join(), String);
    }
  expect(found).toEqual(wanted);
});

test.each([
  ['brand:x tilte:y', 'tilte', 'Did you mean title?'],
  ['a (b OR c', '(', 'never closed'],
  ['a b)', ')', 'closes nothing'],
  ['a title:"b c', '"b c', 'quote is never closed'],
  ['a and', 'and', 'AND needs something after'],
  ['a OR OR b', 'OR', 'OR needs something before'],
  ['title: AND a', 'title:', 'needs a value'],
  ['host:pay*al', '*', 'only at the start or the end'],
  ['host:payp?l.example', '?', 'not a wildcard'],
  ['title:a paypa?', '?', 'not a wildcard'],
  ['date:2026-02-31', '2026-02-31', 'Write a date'],
  ['score:[50 TO 10]', '[50 TO 10]', 'from a lower value'],
  ['score:[50 10]', '[50 ', 'Write a range'],
  ['title:>a', 'a', 'take a range'],
  ['a 10.0.0.0/33', '10.0.0.0/33', 'Write an IP address'],
  ['verdict:bad', 'bad', 'one of'],
  [`${'('.repeat(11)}a${')'.repeat(11)}`, 'a', '10 deep'],
  [`${'a '.repeat(100)}z`, 'z', '100 values'],
])('%s is refused, with the place and the cause', (query, place, cause) => {
  let fault;
  try {
    compileQuery(query);
  } catch (error) {
    fault = error;
  }
  expect([query.slice(fault.at.start, fault.at.end).trim(), fault.message]).toEqual([
    place.trim(),
    expect.stringContaining(cause),
  ]);
});

test('any text is either answered or refused with a place inside it', async () => {
  const pieces = [
    ...'()"*\\-:[]{}<>=/.@ \0\ud800',
    ' OR ',
    ' TO ',
    'NOT ',
    '1',
    'a',
    'é',
    'now',
    '10.0.0.1',
  ];
  const piece = fc.constantFrom(...pieces, ...SEARCH_FIELD_NAMES.map((name) => `${name}:`));
  await holds(
    fc.asyncProperty(fc.array(piece, { maxLength: 7 }), async (parts) => {
      const query = parts.join('');
      const answer = await find(query).catch((error) => {
        if (!(error instanceof QueryFault)) throw error;
        return { total: query.slice(error.at.start, error.at.end) === '' ? -1 : 0 };
      });
      expect(answer.total).toBe(0);
    }),
    300,
  );
});

test("a fact's query finds the scan that it came from", async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 20 }),
    fc.string({ maxLength: 400, size: 'max' }),
    fc.string({ maxLength: 4 }),
    fc.constantFrom('AND', 'or', 'NOT', '***', '*a*', '+a', 'title', 'a b c', 'tel.'),
  );
  const hash = fc
    .uint8Array({ minLength: 32, maxLength: 32 })
    .map((bytes) => Buffer.from(bytes).toString('hex'));
  const host = fc.oneof(
    fc.domain(),
    fc.ipV4(),
    fc.ipV6().map((ip) => `[${ip}]`),
    text,
  );
  const values = {
    ...Object.fromEntries(SEARCH_FIELD_NAMES.map((field) => [field, text])),
    ...{ hash, cert: hash, favicon: hash, host, domain: host },
    form: fc.oneof(host, fc.emailAddress()),
    url: fc.webUrl({ withQueryParameters: true, withFragments: true, size: 'small' }),
    ip: fc.oneof(fc.ipV4(), fc.ipV6()),
    asn: fc.nat().map((number) => `AS${number}`),
    country: fc.constantFrom('NL', 'GB', 'NO'),
    verdict: fc.constant('clean'),
    score: fc.nat(100),
    date: fc
      .date({ min: new Date(0), max: NOW, noInvalidDate: true })
      .map((date) => date.toISOString()),
  };
  await holds(
    fc.asyncProperty(fc.record(values), async (scan) => {
      await index({ 7: scan });
      const { facts } = await database.db('search_scans').first();
      const queries = facts.map(({ field, value }) => compileQuery(queryFor(field, value)));
      expect(
        (await searches.run(ANALYST, (search) => findIds(search, allOf(queries), 2))).ids,
      ).toEqual([7]);
    }),
    40,
  );
});

test('pages and counts agree with reading every scan, after any changes', async () => {
  const word = fc.stringMatching(/^[ab]{1,5}$/);
  const scan = fc.record({ host: word, score: fc.nat(100) });
  const id = fc
    .tuple(fc.nat(2), fc.integer({ min: -12, max: 12 }))
    .map(([block, slot]) => (block + 1) * BLOCK_SIZE + slot);
  const changes = fc
    .array(fc.tuple(id, fc.option(scan)), { maxLength: 60, size: 'max' })
    .map(Object.fromEntries);
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 3 },
      word.map((piece) => [`host:*${piece}*`, ({ host }) => host.includes(piece)]),
      word.map((piece) => [`host:${piece}*`, ({ host }) => host.startsWith(piece)]),
      fc.nat(100).map((least) => [`score:>=${least}`, ({ score }) => score >= least]),
      tie('query').map(([text, test]) => [`-(${text})`, (each) => !test(each)]),
      ...[
        ['AND', 'every'],
        ['OR', 'some'],
      ].map(([operator, method]) =>
        fc
          .array(tie('query'), { minLength: 2, maxLength: 3 })
          .map((parts) => [
            `(${parts.map(([text]) => text).join(` ${operator} `)})`,
            (each) => parts[method](([, test]) => test(each)),
          ]),
      ),
    ),
  }));
  const scans = {};
  await holds(
    fc.asyncProperty(
      changes,
      fc.array(query, { minLength: 3, maxLength: 3 }),
      async (changed, queries) => {
        await index(changed);
        Object.assign(scans, changed);
        for (const [text, test] of queries) {
          const ids = Object.keys(scans)
            .filter((each) => scans[each] && test(scans[each]))
            .map(Number)
            .reverse();
          const first = await find(text, 7);
          const rest = await find(text, 30, first.ids.at(-1));
          expect([first.total, ...first.ids, ...rest.ids]).toEqual([
            ids.length,
            ...ids.slice(0, 37),
          ]);
        }
      },
    ),
    40,
  );
  await index(Object.fromEntries(Object.keys(scans).map((each) => [each, null])));
  expect(await database.db('search_terms')).toEqual([]);
});

test('a costly search is cut off, and one client cannot take every place', async () => {
  const brief = new Searches(database.url, 200);
  const sleeping = brief.run(ANALYST, (search) => search.rows('select pg_sleep(20)', []));
  await expect(sleeping).rejects.toMatchObject({ status: 422, code: 'query_too_costly' });
  await brief.close();

  let [begun, release] = [0, null];
  const held = new Promise((resolve) => (release = resolve));
  const greedy = Array.from({ length: 6 }, () => searches.run(ANALYST, () => ((begun += 1), held)));
  const other = await searches.run({ member: null, client: 'other' }, (search) =>
    search.rows('select 1 as one', []),
  );
  expect([other, begun <= 2]).toEqual([[{ one: 1 }], true]);
  release();
  await Promise.all(greedy);
  expect(begun).toBe(6);
});

test("a field that only urlscan.io has is refused, and not read as a host's name and port", () => {
  expect(() => compileQuery('page.status:200')).toThrow('There is no field "page.status"');
  expect(() => compileQuery('kit.example:8080')).not.toThrow();
});
