import type { ListingChange } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { StoredScan } from '../scans/record/documents';
import { findEvidence } from '../scans/record/store';
import { lookUpHops } from './look-up-hops';
import { wasCleared } from './match';

/** A threat report stays as it was made, so its reader is told when the accusation has been dropped since. */
export async function listingChangeSince(
  db: Database,
  scan: StoredScan,
): Promise<ListingChange | null> {
  if (scan.review) return null;
  const accused = scan.results?.threat?.url;
  const wasListed = scan.domain_info?.isInPhishingList;
  const isAppealed =
    accused !== undefined && (await wasCleared(db, new URL(accused), scan.created_at));
  if (!isAppealed && !wasListed) return null;

  // A purged scan has only the addresses that its threat report shows.
  const hops = scan.is_purged
    ? [scan, ...(scan.results?.redirects ?? []), ...(accused ? [{ url: accused }] : [])]
    : ((await findEvidence(db, scan.id))?.views ?? []).flatMap((view) => view.hops);
  const { outcome } = await lookUpHops(
    db,
    hops.map(({ url }) => url),
  );
  if (outcome === 'found' || outcome === 'failed') return null;
  return isAppealed ? 'appeal_approved' : 'delisted';
}
