import type { Database } from '@phishdown/db';
import { forgetPastCredits } from '../access/credits';
import { forgetPastSignIns } from '../access/sign-ins';
import { moveArtifactsToBucket, sweepArtifacts } from '../artifacts/upkeep';
import { forgetOldAnswers } from '../evidence/cache';
import { forgetOldRequests } from '../evidence/quota';
import { forgetOldDeliveries } from '../integrations/webhooks/deliveries';
import { clearMissingSpellings, listMissingUrls } from '../listing/entries';
import { forgetOldChanges } from '../listing/feed/changes';
import { listingHolds } from '../listing/retention';
import { enqueue, forgetSpentJobs, type TaskHandlers } from '../platform/jobs';
import { withdrawListed } from '../review/suspects/handled';
import { forgetLapsedDecisions, suspectHolds } from '../review/suspects/store';
import { reviewHolds } from '../review/verdicts/store';
import { batchHolds, forgetOldBatches } from '../scans/batches/store';
import { moveAllV1Pages } from '../scans/record/move-v1-pages';
import { forgetOldCaptures } from '../scans/record/retention';
import { forgetDeletedScans } from '../search/index/store';
import { moveV1Screenshots } from '../takedown/case/screenshots';
import { forgetClosedCases, takedownHolds } from '../takedown/retention';
import { forgetUnusedNames, lookalikeHolds } from '../watch/lookalikes/store';
import type { Runtime } from './runtime';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      forget_expired: object;
      move_to_bucket: object;
      move_v1_bytes: object;
      clear_missing_spellings: object;
      list_missing_urls: object;
    }
  }
}

/** Moves can take hours. In one queue they never take more than one of a worker's places. */
const MOVES = 'artifact-moves';

export const UPKEEP_CRONTAB = `5 * * * * forget_expired
*/10 * * * * move_to_bucket ?max=1&queue=${MOVES}&jobKey=move_to_bucket`;

/** Queues the moves that an upgrade, or a newly set bucket, may have left to do. */
export async function queueMoves(db: Database): Promise<void> {
  await enqueue(
    db,
    'clear_missing_spellings',
    {},
    { maxAttempts: 10, queue: 'lists', key: 'clear_missing_spellings' },
  );
  await enqueue(
    db,
    'list_missing_urls',
    {},
    { maxAttempts: 10, queue: 'lists', key: 'list_missing_urls' },
  );
  await enqueue(db, 'move_v1_bytes', {}, { maxAttempts: 25, queue: MOVES, key: 'move_v1_bytes' });
  await enqueue(db, 'move_to_bucket', {}, { maxAttempts: 1, queue: MOVES, key: 'move_to_bucket' });
}

export function upkeepTasks(
  runtime: Runtime,
): TaskHandlers<
  | 'forget_expired'
  | 'move_to_bucket'
  | 'move_v1_bytes'
  | 'clear_missing_spellings'
  | 'list_missing_urls'
> {
  const { settings, db, artifacts } = runtime;
  const { RETAIN_CAPTURE_DAYS: captureDays, RETAIN_CONTACT_DAYS: contactDays } = settings;
  return {
    async forget_expired() {
      await Promise.all([forgetPastCredits(db), forgetOldAnswers(db), forgetOldRequests(db)]);
      await Promise.all([forgetPastSignIns(db), forgetOldBatches(db, captureDays)]);
      await Promise.all([forgetLapsedDecisions(db), withdrawListed(db), forgetUnusedNames(db)]);
      await forgetOldCaptures(db, captureDays, [
        batchHolds(db),
        listingHolds(db),
        lookalikeHolds(db),
        reviewHolds(db),
        suspectHolds(db),
        takedownHolds(db, captureDays),
      ]);
      await forgetDeletedScans(db);
      await forgetClosedCases(db, { captureDays, contactDays });
      await forgetOldChanges(db);
      await forgetOldDeliveries(db, captureDays);
      await forgetSpentJobs(db);
      // This is last, so that an outage of the bucket holds nothing else up.
      await sweepArtifacts(db, artifacts.bucket);
    },

    async move_to_bucket(_payload, { abortSignal }) {
      if (artifacts.bucket) await moveArtifactsToBucket(db, artifacts.bucket, abortSignal);
    },

    clear_missing_spellings: () => db.transaction(clearMissingSpellings),
    list_missing_urls: () => db.transaction(listMissingUrls),

    async move_v1_bytes(_payload, { abortSignal }) {
      await moveAllV1Pages(runtime, abortSignal);
      await moveV1Screenshots(runtime, abortSignal);
    },
  };
}
