import type { ReviewScope } from '@phishdown/contract';
import type { ReviewRow } from '@phishdown/db';
import { placesOf } from '../../listing/page-target';

type Ranked = Pick<ReviewRow, 'id' | 'target'>;

export function scopeOfReview({ target }: Pick<ReviewRow, 'target'>): ReviewScope {
  return target.includes('/') ? 'page' : 'host';
}

/** A host's verdict covers it with and without `www`, and no other subdomain, which may be someone else's. */
export function coversAddress({ target }: Pick<ReviewRow, 'target'>, url: string): boolean {
  return placesOf(url).includes(target);
}

/** The narrowest verdict on this address, and of those the newest. */
export function winnerAt<Review extends Ranked>(
  reviews: Review[],
  url: string,
): Review | undefined {
  const newest = newestOfEach(reviews);
  return placesOf(url).flatMap((place) => newest.filter(({ target }) => target === place))[0];
}

/** The newest verdict on each page or host. */
export function newestOfEach<Review extends Ranked>(reviews: Review[]): Review[] {
  const oldestFirst = reviews.toSorted((a, b) => a.id - b.id);
  return [...new Map(oldestFirst.map((review) => [review.target, review])).values()];
}
