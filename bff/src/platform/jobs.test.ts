import { runOnce } from 'graphile-worker';
import { eventually } from '../../testing/eventually';
import { useMigratedDatabase } from '../../testing/migrated-database';
import { startRelay } from '../../testing/relay';
import { HEARTBEAT } from './heartbeat';
import { surviveOutages } from './job-runner';
import { enqueue, migrateQueue, queueLogger } from './jobs';
import { openQueuePool } from './queue-pool';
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

async function startShift(connectionString, log, tasks = { nothing() {} }) {
  const shift = new Shift({
    connectionString,
    db: database.db,
    log,
    tasks,
    concurrency: 1,
    graceMs: 60_000,
    heartbeat: { ...HEARTBEAT, everyMs: 60_000 },
    report: async () => ({}),
  });
  await shift.start();
  return shift;
}

const workOneShift = async (url, log) => (await startShift(url, log)).stop();

test('a job that finishes while its shift ends is not handed back to run again', async () => {
  await enqueue(database.db, 'last', {}, { maxAttempts: 3 });
  let finish;
  const last = () => new Promise((resolve) => (finish = resolve));
  const log = fakeLog();
  const shift = await startShift(database.url, log, { last });
  await eventually(() => finish);
  const stopping = shift.stop();
  // By then the queue has stopped listening, and that connection is idle.
  await eventually(() =>
    database
      .db('pg_stat_activity')
      .where({ datname: database.db.raw('current_database()'), state: 'idle' })
      .whereILike('query', 'unlisten%')
      .first(),
  );
  finish();
  await stopping;
  await shift.handBack();

  expect(await database.db('graphile_worker.jobs').where({ task_identifier: 'last' })).toEqual([]);
});

test('a write that the queue retries after its shift is survived, but a fault of ours is not', async () => {
  const log = fakeLog();
  const on = jest.spyOn(process, 'on').mockImplementationOnce(() => process);
  surviveOutages(log);
  const [[, onRejection]] = on.mock.calls;
  on.mockRestore();
  const pgPool = openQueuePool(database.url, 1, log);
  await pgPool.end();

  await pgPool.connect().catch(onRejection);
  expect(log.warn).toHaveBeenCalledTimes(1);
  expect(() => onRejection(new TypeError('A bug'))).toThrow('A bug');
});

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
