import type { Scan } from '@phishdown/contract';
import { formatDateTime, Notice } from '@phishdown/sdk';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';

/** An entry may go because it expired, so this never calls the site safe. */
export function ListingChange({ scan }: { scan: Scan }): ReactElement | null {
  if (!scan.listingChange) return null;
  const since =
    scan.listingChange === 'appeal_approved'
      ? 'An appeal for this site has been approved since'
      : 'The lists that named it have dropped it since';
  return (
    <Notice role="status" tone="accent" icon={History} title="This link is no longer listed">
      The report below dates from {formatDateTime(scan.createdAt)}. {since}, so the verdict may be
      out of date. Rescan for a current one.
    </Notice>
  );
}
