import type { Database } from '@phishdown/db';
import type { TaskHandlers } from '../platform/jobs';
import { subscribeTask } from '../scans/events';
import { findScan, lockScan } from '../scans/record/store';
import { recordDailyStats } from './count';
import { followScan } from './detections';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      record_detection: { scanId: number };
      record_stats: object;
    }
  }
}

export const STATS_SUBSCRIPTIONS = [
  subscribeTask('record_detection', { maxAttempts: 10 }, (event) =>
    event.type !== 'scan.failed' && event.visibility === 'public' && event.isThreat
      ? { scanId: event.scanId }
      : null,
  ),
];

export const STATS_CRONTAB = '*/5 * * * * record_stats';

/** `wasCleared` tells whether an approved appeal covers an address. */
export function statsTasks(
  db: Database,
  wasCleared: (db: Database, url: URL) => Promise<boolean>,
): TaskHandlers<'record_detection' | 'record_stats'> {
  return {
    record_detection: ({ scanId }) =>
      db.transaction(async (trx) => {
        await lockScan(trx, scanId);
        const scan = await findScan(trx, scanId);
        if (scan) await followScan(trx, scan, (url) => wasCleared(trx, url));
      }),

    record_stats: () => recordDailyStats(db),
  };
}
