import { RECIPIENT, safeLink } from '../../../testing/files';
import { readLines } from './read-lines';

test.each([
  ['the second half of a wrapper', safeLink('https://a.example/login').slice(70)],
  ['a wrapper with no end', `https://urldefense.com/v3/__https://a.example/${RECIPIENT}`],
  ['a note', `reported by ${RECIPIENT}`],
])('a bad line that is %s is quoted without the recipient', (_name, line) => {
  const { rejected } = readLines([line]);
  expect(rejected).toMatchObject([{ line: 1 }]);
  expect(JSON.stringify(rejected)).not.toContain('alice');
});
