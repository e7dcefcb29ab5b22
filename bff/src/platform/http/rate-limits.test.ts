import { useMigratedDatabase } from '../../../testing/migrated-database';
import { RateLimits } from './rate-limits';

const database = useMigratedDatabase();
const CLIENTS = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];

/** How many of each client's requests pass, when each of three new processes gets `count` of them at once. */
async function passing(count) {
  const passed = CLIENTS.map(() => 0);
  const requests = [0, 1, 2].flatMap((process) => {
    const limits = new RateLimits(database.db, []);
    return Array.from({ length: count * CLIENTS.length }, async (_none, at) => {
      const client = (at + process) % CLIENTS.length;
      if ((await limits.waitFor('api', CLIENTS[client])) === 0) passed[client] += 1;
    });
  });
  await Promise.all(requests);
  return passed;
}

test('a limit is exact for requests that come together, across processes and restarts, until its time is over', async () => {
  expect(await passing(333)).toEqual([999, 999, 999]);
  expect(await passing(150)).toEqual([201, 201, 201]);
  expect(await passing(2)).toEqual([0, 0, 0]);

  await database
    .db('rate_limits')
    .where({ key: `api:${CLIENTS[1]}` })
    .update({ expire: Date.now() });
  expect(await passing(401)).toEqual([0, 1200, 0]);
});
