import { runOnce } from 'graphile-worker';
import { eventually } from '../../testing/eventually';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { startRelay } from '../../testing/relay';
import { HEARTBEAT } from './heartbeat';
import { migrateQueue, openQueuePool, queueLogger } from './jobs';
import { Shift } from './shift';

const database = useMigratedDatabase();
const fakeLog = () => ({ error: jest.fn(), warn: jest.fn(), debug: jest.fn() });

test("the queue's advice on its pool is no warning, but its other warnings are", async () => {
  const log = fakeLog();
  const logger = queueLogger(log);
  const pgPool = openQueuePool(database.url, 2, log);
  await runOnce({
    pgPool,
    taskList: { nothing() {} },
    concurrency: 3,
    noHandleSignals: true,
    logger,
  });
  await pgPool.end();
  logger.warn('maxPoolSize is invalid');

  expect(log.debug).toHaveBeenCalledWith(expect.stringContaining('smaller than concurrency'));
  expect(log.warn.mock.calls).toEqual([['maxPoolSize is invalid']]);
});

async function workOneShift(connectionString, log) {
  const shift = new Shift({
    connectionString,
    db: database.db,
    log,
    tasks: { nothing() {} },
    concurrency: 1,
    graceMs: 0,
    heartbeat: HEARTBEAT,
    report: async () => ({}),
  });
  await shift.start();
  await shift.stop();
}

test.each([
  ['a migration', migrateQueue],
  ['a shift', workOneShift],
])(
  'the process outlives Postgres stopping just as %s lets go of its connections',
  async (_, work) => {
    const log = fakeLog();
    const relay = await startRelay(database.url);
    try {
      await work(`${relay.url}?application_name=leaving`, log);
      // Postgres has not yet heard the goodbyes.
      relay.freeze();
      await database.db.raw(
        `select pg_terminate_backend(pid, 10000) from pg_stat_activity
       where datname = current_database() and application_name = 'leaving'`,
      );
      relay.thaw();
      await eventually(() => log.warn.mock.calls.length > 0);
    } finally {
      relay.close();
    }

    expect(log.warn).toHaveBeenCalledWith(expect.stringContaining('terminating connection'));
  },
);
