import { flatnessOf } from './flatness';

test.each([
  ['a steep warm-up', (at) => Math.min(200, 50 + 5 * at), true],
  ['a sawtooth', (at) => 200 + 4 * (at % 20), true],
  ['one late spike', (at) => (at === 230 ? 900 : 200), true],
  ['a leak of 3 MB a minute', (at) => 200 + at / 4, false],
  ['a leak under a sawtooth', (at) => 200 + (at % 20) + at / 2, false],
  ['processes that were not found', () => 0, false],
])('memory over 20 minutes with %s', (_what, megabytesAt, isFlat) => {
  const samples = Array.from({ length: 240 }, (_none, at) => megabytesAt(at));
  expect(flatnessOf(samples).isFlat).toBe(isFlat);
});
