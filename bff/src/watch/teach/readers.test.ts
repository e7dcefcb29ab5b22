import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { HttpProblem } from '../../platform/http/problem';
import { readDomains, readPages } from './addresses';
import { givenNames, learnedNames } from './names';

// The package only says where its list is, in a way that Jest cannot load.
jest.mock('word-list', () => require.resolve('word-list').replace('index.js', 'words.txt'));

describe('domains', () => {
  test.each([
    'quenbrook.example',
    ' QUENBROOK.Example. ',
    'https://www.quenbrook.example/login?a=1',
    'hxxps://quenbrook[.]example',
    '*.quenbrook.example',
    '.quenbrook.example',
    'help@quenbrook.example',
    '"quenbrook.example",',
  ])('%j is read as the plain name', (text) => {
    expect(readDomains([text, '', 'quenbrook.example'])).toEqual(['quenbrook.example']);
  });

  test('several may stand in one piece of text, and a subdomain is not widened', () => {
    expect(readDomains(['a.example, bücher.example;mine.pages.dev\r\nus.vendor.example'])).toEqual([
      'a.example',
      'xn--bcher-kva.example',
      'mine.pages.dev',
      'us.vendor.example',
    ]);
  });

  test.each([
    ['com', 'public suffix'],
    ['co.uk', 'public suffix'],
    ['pages.dev', 'shared by many'],
    ['https://sites.google.com/view/mine', 'shared by many'],
    ['bit.ly', 'shared by many'],
    ['192.0.2.1', 'IP address'],
    [' ', 'at least one'],
  ])('%j is refused', (text, reason) => {
    expect(() => readDomains([text])).toThrow(reason);
  });

  test('any text is refused with a reason, or gives names that read the same again', () => {
    const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl(), fc.emailAddress());
    holds(
      fc.property(texts, (text) => {
        let domains;
        try {
          domains = readDomains([text]);
        } catch (error) {
          return error instanceof HttpProblem && error.status === 400;
        }
        expect(readDomains(domains)).toEqual(domains);
        return true;
      }),
    );
  });
});

test("a page must be on the brand's domains, and hold no secret", () => {
  const read = (...pages) => readPages(pages, ['a.example']);

  expect(read('A.example/in', 'hxxps://id.a[.]example', ' ', 'a.example/in')).toEqual([
    'a.example/in',
    'https://id.a.example/',
  ]);
  expect(() => read('https://a.example.b.example/')).toThrow('not among');
  expect(() => read('https://a.example/?email=me@a.example')).toThrow('holds a secret');
});

describe('names', () => {
  const spelt = (names) => names.map(({ text, isOrdinary }) => (isOrdinary ? `(${text})` : text));

  test.each([
    ['Quenbrook Bank', 'quenbrookbank.example', ['Quenbrook Bank', 'Quenbrook']],
    ['Summit Bank', 'summit.example', ['Summit Bank']],
    ['Harbor', 'harborhq.example', ['(Harbor)', 'harborhq']],
    ['NVB', 'nvb.example', ['(NVB)']],
    ['Zentrova', 'zentrova.vendor.example', ['Zentrova']],
  ])('%s on %s goes by %j', async (name, domain, names) => {
    expect(spelt(await givenNames(name, [domain]))).toEqual(names);
  });

  test("a page teaches the brand's other names, and not those of its template or its host", async () => {
    const brand = { name: 'NVB', domains: ['login.vendor.example', 'nvb.example'] };
    const seen = ['NVB Direct', 'North Valley Bank', '北谷銀行', 'Dashkit Pro', 'Login Vendor'];
    const names = await learnedNames(
      brand,
      seen.map((text) => ({ text, places: 2 })),
    );

    expect(names.map(({ text }) => text)).toEqual(seen.slice(0, 3));
  });
});
