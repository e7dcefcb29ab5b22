import { setImmediate as nextTurn } from 'node:timers/promises';
import { batched } from './batched';

test('calls of one turn share a run and its failure, and a later call neither joins nor awaits it', async () => {
  const runs = [];
  const call = batched(
    (inputs) => new Promise((resolve, reject) => runs.push({ inputs, resolve, reject })),
  );
  const early = Promise.allSettled([call('a'), call('b')]);
  await nextTurn();
  const late = Promise.all([call('a'), call('c')]);
  await nextTurn();

  expect(runs.map(({ inputs }) => inputs.join(''))).toEqual(['ab', 'ac']);
  runs[1].resolve([1, 2]);
  expect(await late).toEqual([1, 2]);
  runs[0].reject('down');
  expect(await early).toEqual(Array(2).fill({ status: 'rejected', reason: 'down' }));
});
