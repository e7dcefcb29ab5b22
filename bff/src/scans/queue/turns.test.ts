import fc from 'fast-check';
import { holds } from '../../../testing/property';
import { STEPS, turnsFor } from './turns';

/** One browser, and the queue's rows in memory. */
function newQueue() {
  const waiting = [];
  let running = null;
  return {
    add(name, count, step = STEPS.person) {
      const own = [...waiting, running].filter((scan) => scan?.name === name);
      const standing = {
        latestStarted: running?.turn ?? null,
        firstWaiting: waiting[0]?.turn ?? null,
        lastOfLane: own.length > 0 ? Math.max(...own.map(({ turn }) => turn)) : null,
      };
      waiting.push(...turnsFor({ name, step }, standing, count).map((turn) => ({ name, turn })));
      waiting.sort((a, b) => a.turn - b.turn);
    },
    startNext: () => (running = waiting.shift())?.name,
  };
}

test('a newcomer starts next, however many scans another visitor has queued and had', () =>
  holds(
    fc.property(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 100 }), (had, left) => {
      const queue = newQueue();
      queue.add('heavy', had + left);
      for (let done = 0; done < had; done++) queue.startNext();
      queue.add('newcomer', 1);
      expect(queue.startNext()).toBe('newcomer');
    }),
  ));

test('no lane is starved by a stream of newcomers that never lets the queue empty', () =>
  holds(
    fc.property(
      fc.integer({ min: 1, max: 10 }),
      fc.constantFrom(...Object.values(STEPS)),
      (crowd, step) => {
        const queue = newQueue();
        let arrived = 0;
        while (arrived < crowd) queue.add(`visitor ${arrived++}`, 1);
        queue.add('lane', 5, step);
        // The crowd grows by one each time that the lane is served in its place.
        const started = Array.from({ length: 5 * step * (crowd + 5) }, () => {
          queue.add(`visitor ${arrived++}`, 1);
          return queue.startNext();
        });
        expect(started.filter((name) => name === 'lane')).toHaveLength(5);
      },
    ),
  ));

test('a batch that comes later takes every other turn at once', () =>
  holds(
    fc.property(fc.nat(80), (head) => {
      const queue = newQueue();
      queue.add('first', 100, STEPS.steady);
      for (let done = 0; done < head; done++) queue.startNext();
      queue.add('second', 100, STEPS.steady);
      const next = Array.from({ length: 20 }, queue.startNext);
      expect(next.filter((name) => name === 'second')).toHaveLength(10);
    }),
  ));
