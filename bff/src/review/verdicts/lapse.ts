// A "clean" does not stand for ever. The scans that it has spoken for keep it, and the page goes back to the queue.
import { CLEAN_DAYS } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { recordAction, type Actor } from '../../access/actions';
import { placesOf } from '../../listing/page-target';
import type { TaskHandlers } from '../../platform/jobs';
import { findScan } from '../../scans/record/store';
import type { JudgedScan } from '../../scans/ruling';
import { keepCasesClosed } from '../../takedown/rulings';
import { returnSuspect } from '../suspects/store';
import { subjectLine } from './actions';
import { judgedPageOf } from './decide';
import { winnerAt } from './precedence';
import { audienceOf } from './rule-on-scan';
import { spreadToLists, spreadToQueue } from './spread';
import { endReview, lockReviews, overdueReviews } from './store';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      lapse_changed_review: { reviewId: number; scanId: number; asks: string };
      lapse_old_reviews: object;
    }
  }
}

export const LAPSE_CRONTAB = '35 * * * * lapse_old_reviews';

const PRODUCT: Actor = { name: 'PhishDown', client: 'worker' };

export function lapseTasks(
  db: Database,
): TaskHandlers<'lapse_changed_review' | 'lapse_old_reviews'> {
  return {
    lapse_changed_review: ({ reviewId, scanId, asks }) =>
      lapse(db, reviewId, scanId, `the page now asks for ${asks}`),

    async lapse_old_reviews() {
      for (const { id, scan_id } of await overdueReviews(db))
        await lapse(db, id, scan_id, `it was ${CLEAN_DAYS} days old`);
    },
  };
}

function lapse(db: Database, reviewId: number, scanId: number, cause: string): Promise<void> {
  return db.transaction(async (trx) => {
    await lockReviews(trx);
    const review = await endReview(trx, reviewId, 'lapsed');
    if (!review) return;
    const { site } = review;
    const why = `An analyst’s “clean” has lapsed, because ${cause}.`;
    const standing = await spreadToLists(trx, site);
    await keepCasesClosed(trx, site, (url) => winnerAt(standing, url)?.verdict);

    const scan = (await findScan(trx, scanId)) as JudgedScan | undefined;
    if (scan && audienceOf(scan) !== 'visitor') {
      const [target] = placesOf(scanId === review.scan_id ? review.url : judgedPageOf(scan));
      const finding_ids = scan.threat_indicators.map(({ id }) => id);
      const suspect = { target, site, scan_id: scanId, score: scan.malicious_score, finding_ids };
      await returnSuspect(trx, suspect, why);
    }
    await spreadToQueue(trx, site, standing);
    const entry = { action: 'lapse verdict', subject: subjectLine(review), note: why };
    await recordAction(trx, PRODUCT, entry);
  });
}
