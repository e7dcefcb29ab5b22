import type { Database } from '@phishdown/db';
import { enqueue, type TaskHandlers } from '../platform/jobs';
import { subscribeTask } from '../scans/events';
import type { ScanRecords } from '../scans/services';
import { INDEXED_SCANS } from './events';
import { indexScans, unindexedScans } from './facts/index-scans';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      index_scan: { scanId: number };
      index_older_scans: { before?: number };
    }
  }
}

const TRIES = { maxAttempts: 10 };
const OLDER_AT_ONCE = 25;
const HIGHEST_ID = 2 ** 31 - 1;
/** In one queue, the back-fill never takes more than one of a worker's places. */
const BACK_FILL = 'index_older_scans';

export const SEARCH_SUBSCRIPTIONS = [
  subscribeTask('index_scan', TRIES, ({ type, scanId }) =>
    type === 'scan.failed' ? null : { scanId },
  ),
];

/** A worker of an older version may have completed scans since the last pass. */
export const SEARCH_CRONTAB = `35 3 * * * index_older_scans ?queue=${BACK_FILL}&jobKey=${BACK_FILL}`;

export function queueBackFill(db: Database, before?: number): Promise<void> {
  return enqueue(db, BACK_FILL, { before }, { ...TRIES, queue: BACK_FILL, key: BACK_FILL });
}

export function searchTasks(records: ScanRecords): TaskHandlers<'index_scan' | typeof BACK_FILL> {
  const { db } = records;
  return {
    async index_scan({ scanId }) {
      const failures = await indexScans(records, [scanId]);
      await INDEXED_SCANS.emit(db, { scanId });
      if (failures.size > 0) throw failures.get(scanId);
    },

    async index_older_scans({ before = HIGHEST_ID }) {
      const ids = await unindexedScans(db, before, OLDER_AT_ONCE);
      for (const scanId of (await indexScans(records, ids)).keys())
        await enqueue(db, 'index_scan', { scanId }, TRIES);
      if (ids.length === OLDER_AT_ONCE) await queueBackFill(db, ids.at(-1));
    },
  };
}
