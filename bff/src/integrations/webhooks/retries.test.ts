import { waitAfter } from './retries';

const HOUR_MS = 3_600_000;
const FAILURE = { error: 'No.', replyStatus: 503 };

test('a message is tried again soon, then ever more rarely, for a day', () => {
  const waits = [];
  let age = 0;
  for (let wait; (wait = waitAfter(FAILURE, waits.length + 1, age)); age += wait) waits.push(wait);

  expect(waits[0]).toBe(5000);
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
  expect(Math.floor(age / HOUR_MS)).toBe(25);
  expect(waitAfter(FAILURE, 1, 48 * HOUR_MS)).toBe(5000);
});

test('a receiver may ask for a longer wait, up to an hour', () => {
  const waitFor = (retryAfterMs) => waitAfter({ ...FAILURE, retryAfterMs }, 1, 0);
  expect([-1, 9000, Infinity].map(waitFor)).toEqual([5000, 9000, HOUR_MS]);
});
