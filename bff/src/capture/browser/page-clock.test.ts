import { EventEmitter, once } from 'node:events';
import { PageClock } from './page-clock';

/** A tab whose clock is far behind, and which draws once it is wound on. Its first readings fail as told. */
function tabWith(badReadings) {
  const events = new EventEmitter();
  const tab = {
    budgets: [],
    on: (name, listener) => events.on(name, listener),
    next: (name) => once(events, name),
    tell() {},
    async send(method, params) {
      if (method === 'Performance.getMetrics')
        return badReadings.shift()?.() ?? { metrics: [{ name: 'Timestamp', value: 0 }] };
      tab.budgets.push(params.budget);
      setImmediate(() => events.emit('Emulation.virtualTimeBudgetExpired'));
      return { virtualTimeTicksBase: 0 };
    },
  };
  return tab;
}

test.each([
  ['is refused', () => Promise.reject(new Error('Cannot access the page'))],
  ['comes back empty', () => ({ metrics: [] })],
])('a stalled screenshot still gets the clock wound if a reading of it %s', async (_, reading) => {
  const badReadings = [reading];
  const tab = tabWith(badReadings);
  const clock = new PageClock(tab);
  await clock.advance(1, 10_000, true, new AbortController().signal);
  const drawing = tab.next('Emulation.virtualTimeBudgetExpired').then(() => 'picture');

  expect(await clock.keepUpWith(drawing)).toBe('picture');
  expect(badReadings).toEqual([]);
  expect(tab.budgets.at(-1)).toBeGreaterThan(1000);
});
