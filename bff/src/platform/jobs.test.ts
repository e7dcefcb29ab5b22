import { runOnce } from 'graphile-worker';
import { createDatabase } from '../../testing/database';
import { queueLogger } from './jobs';

test("the queue's advice on its pool is no warning, but its other warnings are", async () => {
  const log = { error: jest.fn(), warn: jest.fn(), debug: jest.fn() };
  const logger = queueLogger(log);
  const database = await createDatabase(process.env.TEST_MIGRATED_DATABASE);
  try {
    await runOnce({
      connectionString: database.url,
      taskList: { nothing() {} },
      concurrency: 3,
      maxPoolSize: 2,
      noHandleSignals: true,
      logger,
    });
  } finally {
    await database.drop();
  }
  logger.warn('maxPoolSize is invalid');

  expect(log.debug).toHaveBeenCalledWith(expect.stringContaining('smaller than concurrency'));
  expect(log.warn.mock.calls).toEqual([['maxPoolSize is invalid']]);
});
