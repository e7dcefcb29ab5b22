import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { spawnProduct } from '../../lab/product';
import { eml } from '../../testing/files';

async function links(args, input = '') {
  // A setting that would stop any other command shows that none is read.
  const child = spawnProduct(['links', ...args], { DATABASE_URL: 'nonsense' });
  child.stdin.end(input);
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, err, code };
}

const MAIL = eml({
  headers: ['Authentication-Results: x; spf=fail'],
  html: `<a href="https://scam.example/">bank.example \x1b[2J</a> or bare.example
    <a href="https://news.example/">Unsubscribe</a>`,
});

test('a pipe gets the selected links alone, and the person gets the rest', async () => {
  const { out, err, code } = await links([], MAIL);
  expect([out, code]).toEqual(['https://scam.example/\nbare.example/\n', 0]);
  expect(err).toMatch(/SPF fail[^]*names bank.example[^]*Not selected\s+https:..news.example/);
});

test('the report escapes what would command a terminal', async () => {
  const { out } = await links(['--details', '-'], MAIL);
  expect(out).toContain('bank.example \\u001b[2J');
  expect(out).toContain('Found 3 links, and selected 2.');
});

test("--json prints the API's reply", async () => {
  expect(JSON.parse((await links(['--json'], MAIL)).out)).toMatchObject({ kind: 'mail' });
});

test.each([
  [['missing.eml'], 'Cannot open missing.eml: there is no such file.\n'],
  [['-'], 'Nothing came on standard input.\n'],
])('%j fails with its cause', async (args, err) => {
  expect(await links(args)).toEqual({ out: '', err, code: 1 });
});
