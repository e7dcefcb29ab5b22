import type { Database, ReviewRow } from '@phishdown/db';
import { placesOf } from '../../listing/page-target';
import { enqueue } from '../../platform/jobs';
import { isTeamScan } from '../../scans/open-scan';
import type { StoredScan } from '../../scans/record/documents';
import type { JudgedScan, Ruling } from '../../scans/ruling';
import { appealRulingOn } from './appeal-ruling';
import { nameAsks } from './asks';
import { hopsOf, newAsks, rulingFrom } from './decide';
import { holdReviewsStill, reviewsFor } from './store';

/** Who may learn of a scan. The product's own scans may come from a visitor's report. */
export function audienceOf(scan: StoredScan): ReviewRow['audience'] {
  if (scan.visibility === 'public') return 'public';
  return isTeamScan(scan) ? 'team' : 'visitor';
}

export async function rulingOn(db: Database, scan: JudgedScan): Promise<Ruling | null> {
  return rulingFrom(await reviewsOn(db, scan), scan) ?? appealRulingOn(db, scan);
}

/** The ruling on a scan that is completing. If it shows a "clean" to be out of date, that lapses. */
export async function ruleOnNewScan(trx: Database, scan: JudgedScan): Promise<Ruling | null> {
  await holdReviewsStill(trx);
  const reviews = await reviewsOn(trx, scan);
  // A visitor's private scan must leave no trace in the queue.
  for (const review of audienceOf(scan) === 'visitor' ? [] : reviews) {
    const asks = newAsks(review, scan);
    if (asks.length === 0 || review.state !== 'standing') continue;
    const lapse = { reviewId: review.id, scanId: scan.id, asks: nameAsks(asks) };
    await enqueue(trx, 'lapse_changed_review', lapse, { maxAttempts: 10, queue: 'lists' });
  }
  return rulingFrom(reviews, scan) ?? appealRulingOn(trx, scan);
}

function reviewsOn(db: Database, scan: JudgedScan): Promise<ReviewRow[]> {
  return reviewsFor(db, hopsOf(scan).flatMap(placesOf), scan);
}
