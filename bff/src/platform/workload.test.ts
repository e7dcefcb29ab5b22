import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { Workload } from './workload';

/** Queues a job that runs until its `end` is called. It has a `place` once it has been let in. */
function queueJob(workload) {
  const job = { place: null, end: null };
  void workload
    .reserve()
    .then(() => workload.use((place) => new Promise((end) => Object.assign(job, { place, end }))));
  return job;
}

async function queueJobs(count, options = {}) {
  const workload = new Workload({ places: 2, spareBytes: 0, ...options });
  const jobs = Array.from({ length: count }, () => queueJob(workload));
  const begun = async () => {
    await nextTurn();
    return jobs.filter(({ place }) => place).length;
  };
  await nextTurn();
  return { workload, jobs, begun };
}

test('a job that only waits makes room for another, unless it has a task under way', async () => {
  const { jobs, begun } = await queueJobs(5);
  expect(await begun()).toBe(2);
  jobs[0].place.rest();
  expect(await begun()).toBe(3);

  let finish;
  void jobs[1].place.keep(new Promise((resolve) => (finish = resolve)));
  jobs[1].place.rest();
  expect(await begun()).toBe(3);
  finish();
  expect(await begun()).toBe(4);
});

test('a place is lent for a long wait, and not for a short one', async () => {
  const { jobs, begun } = await queueJobs(3);
  await jobs[0].place.lend(Promise.resolve());
  await sleep(150);
  expect(await begun()).toBe(2);
  await jobs[0].place.lend(sleep(150));
  expect(await begun()).toBe(3);
});

test('a job that wants to go on waits for room, and comes before a new one', async () => {
  const { jobs, begun } = await queueJobs(4);
  jobs[0].place.rest();
  await begun();
  const resumed = jest.fn();
  void jobs[0].place.awaitTurn().then(resumed);
  await nextTurn();
  expect(resumed).not.toHaveBeenCalled();

  jobs[1].end();
  expect(await begun()).toBe(3);
  expect(resumed).toHaveBeenCalled();
});

test('with little memory free, no more jobs run than there are places', async () => {
  const { jobs, begun } = await queueJobs(4, { spareBytes: 100, freeBytes: () => 99 });
  jobs[0].place.rest();
  expect(await begun()).toBe(2);
  jobs[1].end();
  expect(await begun()).toBe(3);
});

test('a wait for a place ends with its signal, and a cancelled reservation frees its place', async () => {
  const workload = new Workload({ places: 1, spareBytes: 0 });
  await workload.reserve();
  const stop = new AbortController();
  const [given, next] = [workload.reserve(stop.signal), workload.reserve()];
  stop.abort(new Error('Stopped.'));
  await expect(given).rejects.toThrow('Stopped.');
  workload.cancelReservation();
  await expect(next).resolves.toBeUndefined();
});

test('whatever the jobs do, the places are never overfull, and never empty while a job waits', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(7), fc.constantFrom('rest', 'resume', 'end')), { maxLength: 30 }),
      async (moves) => {
        const { jobs } = await queueJobs(8);
        const stateOf = (job) => job.state ?? (job.place ? 'working' : 'waiting');
        const count = (state) => jobs.filter((job) => stateOf(job) === state).length;
        for (const [at, move] of moves) {
          const job = jobs[at];
          if (move === 'rest' && stateOf(job) === 'working') {
            job.state = 'resting';
            job.place.rest();
          } else if (move === 'resume' && job.state === 'resting') {
            job.state = 'waiting';
            void job.place.awaitTurn().then(() => (job.state = 'working'));
          } else if (move === 'end' && ['working', 'resting'].includes(stateOf(job))) {
            job.state = 'ended';
            job.end();
          }
          await nextTurn();
          expect(count('working')).toBe(Math.min(2, count('working') + count('waiting')));
        }
      },
    ),
    { seed: 19, numRuns: 100 },
  ));
