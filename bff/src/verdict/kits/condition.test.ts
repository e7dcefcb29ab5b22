import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { BadRule } from './bad-rule';
import { parseCondition, satisfy } from './condition';

const NAMES = ['form', 'js1', 'js2', 'notice', 'android'];
const isTrue = (text, matching) =>
  satisfy(parseCondition(text, NAMES), (name) => (matching.includes(name) ? [name] : null)) !==
  null;

/** A condition with only the brackets that it needs, and its meaning. `rank` is how tightly it binds. */
const bracketed = (part, rank) => (part.rank < rank ? `(${part.text})` : part.text);
const { condition } = fc.letrec((tie) => {
  const joined = (word, rank, method) =>
    fc.array(tie('condition'), { minLength: 2, maxLength: 3 }).map((parts) => ({
      rank,
      text: parts.map((part) => bracketed(part, rank)).join(` ${word} `),
      meaning: (matching) => parts[method]((part) => part.meaning(matching)),
    }));
  const leaf = (text, names, method) => ({
    text,
    rank: 3,
    meaning: (matching) => names[method]((name) => matching.includes(name)),
  });
  return {
    condition: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        ...NAMES.map((name) => leaf(name, [name], 'some')),
        leaf('all of them', NAMES, 'every'),
        leaf('1 of them', NAMES, 'some'),
        leaf('all of js*', ['js1', 'js2'], 'every'),
        leaf('1 of *o*i*', ['notice', 'android'], 'some'),
      ),
      tie('condition').map((part) => ({
        rank: 3,
        text: `not ${bracketed(part, 3)}`,
        meaning: (matching) => !part.meaning(matching),
      })),
      joined('and', 2, 'every'),
      joined('OR', 1, 'some'),
    ),
  };
});

test('any condition means what it says', () => {
  expect.hasAssertions();
  holds(
    fc.property(condition, fc.subarray(NAMES), ({ text, meaning }, matching) => {
      expect(isTrue(text, matching)).toBe(meaning(matching));
    }),
  );
});

test('any jumble of words is either refused as a bad rule, or means the same in brackets', () => {
  const word = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.constantFrom(...NAMES, ...'and or not ( ) 1 all of them *'.split(' ')),
    },
    { weight: 1, arbitrary: fc.string() },
  );
  const outcomes = new Set();
  holds(
    fc.property(fc.array(word, { maxLength: 5 }), fc.subarray(NAMES), (words, matching) => {
      const text = words.join(' ');
      try {
        parseCondition(text, NAMES);
      } catch (error) {
        outcomes.add('refused');
        return error instanceof BadRule;
      }
      outcomes.add('read');
      return isTrue(`(${text})`, matching) === isTrue(text, matching);
    }),
    3000,
  );
  expect(outcomes.size).toBe(2);
});

test.each([
  ['form and', "ends where a selection's name should be"],
  ['form js1', 'has "js1" where "and" or "or" should be'],
  ['(form', 'ends where a closing bracket should be'],
  ['from', 'names "from", but there is no such selection'],
  ['all of css*', 'names "css*"'],
  ['form | count() > 5', 'has "|"'],
  [`${'('.repeat(500)}form${')'.repeat(500)}`, 'nests more than 20 deep'],
  [`${'not '.repeat(500)}form`, 'nests more than 20 deep'],
  [`${'form or '.repeat(600)}form`, 'longer than 4000'],
])('refuses bad condition %#, and says why', (text, cause) => {
  expect(() => parseCondition(text, NAMES)).toThrow(cause);
});
