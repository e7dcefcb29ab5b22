import fc from 'fast-check';
import { termAt } from './box/term';
import { isNarrowedBy, toggleCondition } from './narrow';
import { columnsOf } from './summary/days';

test.each([
  ['', 'x:1'],
  ['a b', 'a b AND x:1'],
  ['a OR b', '(a OR b) AND x:1'],
  ['(a OR (b c)) title:"this or that"', '(a OR (b c)) title:"this or that" AND x:1'],
  ['a AND x:1 AND b', 'a AND b'],
  ['a OR b AND x:1', '(a OR b AND x:1) AND x:1'],
  ['NOT (a AND x:1 AND b)', 'NOT (a AND x:1 AND b) AND x:1'],
])('choosing a count turns %p into %p', (query, expected) => {
  expect(toggleCondition(query, 'x:1')).toBe(expected);
});

test.each([
  ['a (BR|', { start: 3, end: 5, field: null, prefix: 'BR' }],
  ['a |', { start: 2, end: 2, field: null, prefix: '' }],
  ['-Brand:pa|y b', { start: 1, end: 10, field: 'brand', prefix: 'pa' }],
  ['title:"sign (i|', { start: 0, end: 14, field: 'title', prefix: 'sign (i' }],
  ['ho|:a.example', { start: 0, end: 3, field: null, prefix: 'ho' }],
])('the term at the caret of %p', (marked, term) => {
  expect(termAt(marked.replace('|', ''), marked.indexOf('|'))).toEqual(term);
});

test('in any query, the term at the caret is in bounds and a chosen count shows as chosen', () => {
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', '-b', 'title:"c) OR \\" d"', 'brand:e'),
      tie('query').map((inner) => `(${inner})`),
      fc
        .tuple(tie('query'), fc.constantFrom(' ', ' OR ', ' AND '), tie('query'))
        .map((parts) => parts.join('')),
    ),
  }));
  fc.assert(
    fc.property(query, fc.nat(), (text, place) => {
      const { start, end } = termAt(text, place % (text.length + 1));
      expect(start <= end && end <= text.length).toBe(true);
      expect(isNarrowedBy(toggleCondition(text, 'x:1'), 'x:1')).toBe(true);
    }),
    { seed: 17 },
  );
});

test('the histogram draws short gaps day by day, and long ones as a break', () => {
  const days = ['2025-06-01', '2026-02-27', '2026-03-02'].map((label) => ({
    label,
    query: '',
    count: 1,
  }));
  const drawn = columnsOf(days, 7).map(({ date, day, isBreak }) =>
    isBreak ? '…' : date.slice(5) + (day ? '#' : ''),
  );
  expect(drawn).toEqual(['05-31', '06-01#', '…', '02-27#', '02-28', '03-01', '03-02#']);
});
