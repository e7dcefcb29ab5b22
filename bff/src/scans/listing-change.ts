import type { ListingChange } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { checkHops } from '../listing/check-hops';
import { wasCleared } from '../listing/match';
import { findViews, type StoredScan } from './store';

/** A report stays as it was made, so its reader must be told when the accusation has been dropped. */
export async function listingChangeSince(
  db: Database,
  scan: StoredScan,
): Promise<ListingChange | null> {
  const accused = scan.results?.threat?.url;
  const wasListed = scan.domain_info?.isInPhishingList;
  const isAppealed =
    accused !== undefined && (await wasCleared(db, new URL(accused), scan.created_at));
  if (!isAppealed && !wasListed) return null;

  // An old scan has only the addresses that its report shows.
  const hops = scan.is_purged
    ? [scan, ...(scan.results?.redirects ?? []), ...(accused ? [{ url: accused }] : [])]
    : (await findViews(db, scan.id)).flatMap((view) => view.hops);
  const { outcome } = await checkHops(db, [{ hops }]);
  if (outcome === 'found' || outcome === 'failed') return null;
  return isAppealed ? 'appeal_approved' : 'delisted';
}
