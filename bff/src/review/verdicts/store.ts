// The only module that writes `reviews`: analysts' verdicts.
import type { ReviewState } from '@phishdown/contract';
import { takeTurn, shareTurn, type Database, type Knex, type ReviewRow } from '@phishdown/db';
import { lockListing } from '../../listing/entries';
import type { StoredScan } from '../../scans/record/documents';
import type { ScanHolds } from '../../scans/record/retention';

export type NewReview = Omit<ReviewRow, 'id' | 'created_at' | 'state' | 'ended_at'>;

/** Verdicts change one at a time. The listing's lock comes first, so that no scan waits for an import. */
export async function lockReviews(trx: Database): Promise<void> {
  await lockListing(trx);
  await takeTurn(trx, 'reviews');
}

/** Keeps verdicts from changing until `trx` ends, so that a new one cannot miss a scan that is completing. */
export function holdReviewsStill(trx: Database): Promise<void> {
  return shareTurn(trx, 'reviews');
}

export async function insertReview(trx: Database, review: NewReview): Promise<ReviewRow> {
  return (await trx('reviews').insert(review).returning('*'))[0] as ReviewRow;
}

/** Undefined if it had ended already. */
export async function endReview(
  trx: Database,
  id: number,
  state: Exclude<ReviewState, 'standing'>,
  at = new Date(),
): Promise<ReviewRow | undefined> {
  const standing = trx('reviews').where({ id, state: 'standing' });
  return (await standing.update({ state, ended_at: at }).returning('*'))[0];
}

export function findReview(db: Database, id: number): Promise<ReviewRow | undefined> {
  return db('reviews').where({ id }).first();
}

export function standingOn(db: Database, site: string): Promise<ReviewRow[]> {
  return db('reviews').where({ site, state: 'standing' });
}

/**
 * A verdict that has lapsed still speaks for the scans of its time. The watch's scan stands for a look-alike
 * as it is now, so a verdict on a later scan reaches it too.
 */
export function reviewsFor(
  db: Database,
  places: string[],
  { id, purpose }: Pick<StoredScan, 'id' | 'purpose'>,
): Promise<ReviewRow[]> {
  const reviews = db('reviews')
    .whereIn('state', ['standing', 'lapsed'])
    .where((either) => {
      either.whereIn('target', places).orWhere({ scan_id: id });
    });
  return purpose?.kind === 'lookalike' ? reviews : reviews.where('scan_id', '<=', id);
}

export function overdueReviews(db: Database): Promise<ReviewRow[]> {
  return db('reviews').where({ state: 'standing' }).where('lapses_at', '<=', new Date());
}

export function reviewList(db: Database): Knex.QueryBuilder {
  return db('reviews').orderBy('id', 'desc');
}

export function reviewHolds(db: Database): ScanHolds {
  return {
    asEvidence: [db('reviews').where({ state: 'standing' }).select('scan_id')],
    byReference: [db('reviews').select('scan_id')],
  };
}
