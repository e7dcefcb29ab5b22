import { countOf, type LookalikeRow } from '@phishdown/db';
import { charge, creditsOf } from '../../access/credits';
import { submitScan } from '../../scans/submit';
import { watchedOf } from './select';
import { homePageOf, type WatchServices } from './services';
import { updateLookalike } from './store';

/** Only a few are queued at a time, so that a better hit that comes later still goes first. */
const MOST_QUEUED = 8;
/** A page that was judged before its brand last changed may be a copy by what has been learned since. */
const BRAND_VERSION =
  '(select catalogue_version from brand_look_backs b where b.brand_id = lookalikes.brand_id)';

/** Submits scans of the best look-alikes that wait, as far as today's budget goes. */
export async function orderScans({ db, budget, port }: WatchServices): Promise<void> {
  await db.transaction(async (trx) => {
    const queued = await countOf(trx('lookalikes').whereNotNull('pending_scan_id'));
    const { remaining } = await creditsOf(trx, budget);
    const room = Math.min(remaining, MOST_QUEUED - queued);
    if (room <= 0) return;
    // A site whose page changes at every look must not use up the budget of those that were never seen.
    const best = (await watchedOf(trx)
      .where({ pending_scan_id: null })
      .whereRaw(`(needs_scan or (state = 'live' and catalogue_version < ${BRAND_VERSION}))`)
      .select('*', trx.raw(`${BRAND_VERSION} as catalogue_version_now`))
      .orderByRaw("state not in ('waiting', 'parked'), rank desc, scan_id nulls first, id")
      .limit(room)) as (LookalikeRow & { catalogue_version_now: number })[];
    if (best.length > 0) await charge(trx, budget, best.length);
    for (const { id, domain, catalogue_version_now } of best) {
      const { scan } = await submitScan(
        trx,
        {
          url: homePageOf(domain, port),
          isSchemeAssumed: true,
          userAgent: 'desktop',
          referrer: 'none',
        },
        { kind: 'system', purpose: { kind: 'lookalike', lookalikeId: id }, isTeamChore: true },
      );
      await updateLookalike(trx, id, {
        needs_scan: false,
        pending_scan_id: scan.id,
        catalogue_version: catalogue_version_now,
      });
    }
  });
}
