import type { Database } from '@phishdown/db';
import type { StoredScan } from '../../scans/record/documents';
import { findScan } from '../../scans/record/store';
import { withoutRuling, type JudgedScan } from '../../scans/ruling';
import { baseDomainOf, hostnameOf, isOnDomains } from '../../urls/host';
import { alertOfCopies } from './alerts';
import { queueOrders } from './queues';
import { updateLookalike } from './store';

/** With these causes nothing is served. Behind the others, such as a bot check or a gate, something is. */
const NOTHING_THERE = [
  'placeholder',
  'error_page',
  'blank',
  'no_dns',
  'dns_failure',
  'refused',
  'unreachable',
  'timeout',
  'redirect_loop',
];

/** Gives a look-alike the scan that has just ended, or whose verdict has changed. */
export async function noteScan(db: Database, lookalikeId: number, scanId: number): Promise<void> {
  await db.transaction(async (trx) => {
    const row = await trx('lookalikes').where({ id: lookalikeId }).forUpdate().first();
    const brand = row && (await trx('own_brands').where({ id: row.brand_id }).first());
    const scan = await findScan(trx, scanId);
    if (!row || !brand || !scan || ![row.pending_scan_id, row.scan_id].includes(scanId)) return;

    const has_page = showsOwnPage(scan, brand.domains);
    const isOurFault = scan.status === 'failed' && scan.cause?.code !== 'refused';
    await updateLookalike(trx, row.id, {
      ...(row.pending_scan_id === scanId && { pending_scan_id: null }),
      // Without its print, the page counts as changed at the next check.
      ...(isOurFault
        ? { page_print: null }
        : { scan_id: scanId, has_page, forwards_to: forwardingOf(scan) }),
      ...(has_page && !row.has_page && { news_at: new Date() }),
    });
    await alertOfCopies(trx, { id: row.id });
  });
  await queueOrders(db);
}

function forwardingOf({ host, results }: StoredScan): string | null {
  const landing = hostnameOf(results?.finalUrl ?? '');
  return landing && baseDomainOf(landing) !== baseDomainOf(host) ? landing : null;
}

/** A redirect to the real site is how brands and squatters alike keep a name in reserve. */
function showsOwnPage(scan: StoredScan, ownDomains: string[]): boolean {
  if (!scan.results) return false;
  const { results, cause } = withoutRuling(scan as JudgedScan);
  if (results.conviction) return true;
  const leadsHome = isOnDomains(hostnameOf(results.finalUrl ?? ''), ownDomains);
  return !leadsHome && !NOTHING_THERE.includes(cause?.code ?? '');
}
