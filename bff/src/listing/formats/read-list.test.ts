import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { BadList } from './list-file';
import { readList } from './read-list';

const read = (content) => readList(Buffer.from(content), new Set());
const BOTH = ['a.example', 'b.example'];

test.each([
  ['a JSON array', '["a.example", "B.example", "a.example"]'],
  ['JSON under a comment', '// ours\n["a.example",\n"b.example"]'],
  ['JSON records', '[{"id":1,"Domain":"a.example"},{"url":"https://b.example/"}]'],
  ['plain text', '# made by us\r\n\r\nA.example\r\n  b.example  # kit\r\n'],
  ['old Mac line ends', 'a.example\rb.example\r'],
  ['text with bullets and notes', '- a.example seen today\n2. b.example,'],
  ['one line with commas', 'a.example, b.example'],
  ['a hosts file', '127.0.0.1 localhost\n::1 ip6-localhost\n0.0.0.0 a.example b.example'],
  ['a hosts file with tabs', '0.0.0.0\ta.example\n0.0.0.0\tb.example # kit'],
  ['Adblock rules', '[Adblock Plus]\n! Title: x\n||a.example^\n@@||c.example^\n||b.example^$all'],
  ['CSV', 'id,Domain Name,brand\n1,a.example,paypal.com\n,,\n2,"b.example","x, y"'],
  [
    'CSV with a title and semicolons',
    'Our list;;\n\nAdded;URL;Note\n1.2.;http://a.example;x\n;b.example;',
  ],
  [
    'CSV with its heading in a comment',
    '# feed\n# id,url,link\n"1","http://a.example/","https://c.example/1"\n"2","b.example","https://c.example/2"',
  ],
  ['CSV with no heading', '2026-01-02,a.example,192.0.2.1\n2026-01-03,b.example,192.0.2.2'],
  ['tab-separated values', 'host\tseen\na.example\t1\nb.example\t2'],
  ['a byte-order mark', '\uFEFF["a.example","b.example"]'],
  ['UTF-16', Buffer.from('\uFEFFa.example\r\nb.example', 'utf16le')],
])('reads %s', async (_name, content) => {
  expect(await read(content)).toMatchObject({ targets: BOTH, skipped: 0 });
});

test.each([
  ['a title', 'example.com blocklist\na.example\nb.example', 1],
  ['a lone heading', 'Domains\na.example\nb.example', 1],
  ['junk', '["a.example", 5, null, "123", "b.example"]', 3],
])('counts %s and goes on', async (_name, content, skipped) => {
  expect(await read(content)).toMatchObject({ targets: BOTH, skipped });
});

test('a URL column wins over a domain column, and a comma in a URL splits nothing', async () => {
  expect((await read('domain,url\na.example,a.example/x')).targets).toEqual(['a.example/x']);
  const { targets } = await read('http://a.example/x,y\nb.example');
  expect(targets).toEqual(['a.example/x,y', 'b.example']);
});

test("MetaMask's whitelist and polkadot's platforms hold their own list's entries back", async () => {
  const metamask = {
    whitelist: ['b.example', 'ok.a.example'],
    blacklist: [...BOTH, 'x.b.example'],
  };
  expect(await read(JSON.stringify(metamask))).toMatchObject({
    targets: ['a.example'],
    exceptions: ['ok.a.example'],
  });
  const polkadot = {
    allow: ['b.example'],
    deny: ['b.example', 'x.b.example'],
    denySub: ['c.example/x'],
  };
  expect((await read(JSON.stringify(polkadot))).targets).toEqual(['x.b.example', 'c.example/x']);
});

test.each([
  ['["a.example", "b.exa', 'not valid JSON'],
  ['{"message":"Not Found"}', 'no list under a key'],
  ['<!doctype html><p>a.example', 'a web page'],
  ['a.example,paypal.com\nb.example,dhl.com', 'Columns 1 and 2 all hold addresses'],
  ['url,note\na.example,"cut', 'never closed'],
])('refuses %s', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('any bytes give a list or a named refusal', async () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(...'\n\r,;\t"[]{}#', 'url', 'a.example', '0.0.0.0 '),
  );
  await holds(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const result = await read(pieces.join('')).catch((error) => error);
      expect(result instanceof BadList || Array.isArray(result.targets)).toBe(true);
    }),
  );
});

test('the same names come out whatever the format, case and line ends', async () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[a-z][a-z\d]{0,8}\.example$/), { minLength: 1 });
  const formats = [
    (list) => JSON.stringify(list),
    (list, end) => list.join(end + end),
    (list, end) => list.map((name) => `0.0.0.0 ${name}`).join(end),
    (list, end) => ['n;Domain', ...list.map((name, at) => `${at};"${name}"`)].join(end),
  ];
  await holds(
    fc.asyncProperty(
      names,
      fc.constantFrom(...formats),
      fc.constantFrom('\n', '\r\n', '\r'),
      async (list, format, end) => {
        expect((await read(format(list, end).toUpperCase())).targets).toEqual(list);
      },
    ),
  );
});
