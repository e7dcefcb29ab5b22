import { hasRole, type Review, type ScanReview } from '@phishdown/contract';
import type { Database, ReviewRow } from '@phishdown/db';
import type { Member } from '../../access/member';
import type { StoredScan } from '../../scans/record/documents';
import { presentRuling } from '../../scans/ruling';
import { scopeOfReview } from './precedence';
import { findReview } from './store';

/** The analyst had the key of a visitor's private scan. The rest of the team has not. */
export function shownTarget(review: Pick<ReviewRow, 'audience' | 'site' | 'target'>): string {
  return review.audience === 'visitor' ? review.site : review.target;
}

export function presentReview(review: ReviewRow): Review {
  const { id, verdict, note, analyst, state } = review;
  return {
    id,
    scanId: review.scan_id,
    verdict,
    scope: scopeOfReview(review),
    target: shownTarget(review),
    isPrivate: review.audience !== 'public',
    note,
    analyst,
    state,
    decidedAt: review.created_at.toISOString(),
    lapsesAt: review.lapses_at?.toISOString() ?? null,
    endedAt: review.ended_at?.toISOString() ?? null,
  };
}

/** A scan's `review`, with the note and the key's name if the reader is an analyst. */
export async function reviewAsReadBy(
  db: Database,
  scan: StoredScan,
  reader: Member | null,
): Promise<ScanReview | null> {
  const shown = presentRuling(scan);
  const review =
    scan.review?.id && hasRole(reader, 'analyst') && (await findReview(db, scan.review.id));
  if (!shown || !review) return shown;
  const { id, note, analyst, state } = review;
  return { ...shown, id, note, analyst, state };
}
