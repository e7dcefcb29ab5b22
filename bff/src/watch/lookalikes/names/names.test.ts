import { domainToASCII } from 'node:url';
import { gzipSync } from 'node:zlib';
import { LOOKALIKE_KINDS } from '@phishdown/contract';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { holds } from '../../../../testing/property';
import { isHostName, readName } from './host-name';
import { NameMatcher } from './matcher';
import { namesIn } from './name-file';
import { permutationsOf } from './permute';

const domains = (label) =>
  fc
    .tuple(
      fc.stringMatching(label),
      fc.constantFrom('com', 'co.uk', 'example', 'test', 'pages.dev'),
    )
    .map((parts) => parts.join('.'));

describe('permutations', () => {
  const kinds = new Map(
    permutationsOf('larkfield.example').map(({ domain, kind }) => [domain, kind]),
  );

  test.each([
    ['larkfieldz.example', 'addition'],
    ['larkfielt.example', 'bitsquatting'],
    ['larkfie1d.example', 'homoglyph'],
    ['lаrkfield.example', 'homoglyph'],
    ['lärkfield.example', 'homoglyph'],
    ['lark-field.example', 'hyphenation'],
    ['lartkfield.example', 'insertion'],
    ['larkfeld.example', 'omission'],
    ['larkfields.example', 'plural'],
    ['larrkfield.example', 'repetition'],
    ['latkfield.example', 'replacement'],
    ['lark.field.example', 'subdomain'],
    ['larkfeild.example', 'transposition'],
    ['lurkfield.example', 'vowel_swap'],
    ['larkfield-login.example', 'words'],
    ['larkfield.test', 'tld'],
  ])('include %s, by %s', (name, kind) => {
    expect(kinds.get(domainToASCII(name))).toBe(kind);
  });

  test('are valid, distinct names, and never the domain itself', () => {
    holds(
      fc.property(domains(/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/), (own) => {
        const all = permutationsOf(own);
        const names = all.map(({ domain }) => domain);
        expect(names.filter((name) => !isHostName(name) || name === own)).toEqual([]);
        expect(new Set(names).size).toBe(names.length);
        expect(LOOKALIKE_KINDS).toEqual(
          expect.arrayContaining([...new Set(all.map(({ kind }) => kind))]),
        );
      }),
      60,
    );
  });

  test('of a subdomain are those of its domain, and a Unicode name is changed as it is read', () => {
    expect(permutationsOf('www.larkfield.example')).toEqual(permutationsOf('larkfield.example'));
    expect(permutationsOf(domainToASCII('bücher.example'))).toContainEqual({
      domain: domainToASCII('büchr.example'),
      kind: 'omission',
    });
  });
});

describe('the matcher', () => {
  const brand = (id, text, domain, isOrdinary = false) => ({
    id,
    names: [{ text, isOrdinary }],
    domains: [domain],
  });
  const matcher = new NameMatcher([
    brand(1, 'Larkfield Bank', 'larkfield.example'),
    brand(2, 'Orchard', 'orchard.example', true),
    brand(3, 'KVB', 'kvb.example'),
  ]);
  const brandsOf = (name) => matcher.match(readName(name)).map(({ brandId }) => brandId);

  test.each([
    ['*.LARKFIELD.test.', 1],
    ['ӏаrkfіеӏԁ.com', 1],
    ['secure-larkfeild.top', 1],
    ['my1arkfieldrewards.xyz', 1],
    ['larkfield.example.verify.test', 1],
    ['larkfield-bank.pages.dev', 1],
    ['orchard-login.test', 2],
    ['0rchard.test', 2],
    ['kvbsecure.test', 3],
  ])('takes %s for brand %i', (name, id) => {
    expect(brandsOf(name)).toEqual([id]);
  });

  test.each([
    'larkfield.example',
    'login.larkfield.example',
    'parkview.test',
    'apple-orchard.test',
    'kvbx.test',
    'rkvbolts-online.test',
  ])('leaves %s alone', (name) => {
    expect(brandsOf(name)).toEqual([]);
  });

  test('knows every name that a sweep would try', () => {
    holds(
      fc.property(domains(/^[a-z]{6,14}$/), (own) => {
        const alone = new NameMatcher([{ id: 1, names: [], domains: [own] }]);
        expect(
          permutationsOf(own).filter(({ domain }) => alone.match(domain).length === 0),
        ).toEqual([]);
      }),
      40,
    );
  });

  test('is given only host names, whatever the text', () => {
    holds(
      fc.property(fc.string({ unit: 'binary' }), fc.string(), (odd, ascii) => {
        expect(readName(`${odd}${ascii}.test`) ?? 'refused').toMatch(/^[a-z\d.-]+$/);
      }),
    );
  });
});

describe('a file of names', () => {
  const list = Buffer.from('one.test\r\ntwo.test\r\n');
  test.each([
    ['a list', list],
    ['UTF-16', Buffer.from('\uFEFFone.test\r\ntwo.test', 'utf16le')],
    ['CSV', Buffer.from('\uFEFFid;domain;mail\n1;"one.test";a@b.test\n2;two.test;2026.01')],
    ['JSON', Buffer.from('[{"domain":"one.test"},{"domain":"two.test"}]')],
    ['defanged links', Buffer.from('hxxps://one[.]test/a.html\n*.two.test')],
    ['a zone', Buffer.from('one.test. 60 IN A 192.0.2.1\ntwo.test. 60 IN A 192.0.2.1')],
    ['defanged', Buffer.from('hxxps[://]one[dot]test/login\ntwo [.] test')],
    ['a note', Buffer.from('See (one.test) and `.two.test`, or write to soc@team.test')],
    ['escaped JSON', Buffer.from('["https:\\/\\/one.test\\/", "http:\\/\\/two.test"]')],
    ['gzip', gzipSync(list)],
    ['zip', Buffer.from(zipSync({ 'domain-names.txt': list }))],
  ])('is read as %s', async (_format, bytes) => {
    const names = [...(await namesIn(bytes))].map(readName).filter(Boolean);
    expect(names).toEqual(['one.test', 'two.test']);
  });

  test('that is damaged is refused', async () => {
    await expect(namesIn(gzipSync(list).subarray(0, 15))).rejects.toThrow('damaged');
  });
});
