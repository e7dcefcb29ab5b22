// Brings everything that obeys a verdict into line with those that now stand. It keeps no list of changes to
// reverse: giving and undoing a verdict both work the state out afresh.
import type { Database, ListRulingRow, ReviewRow } from '@phishdown/db';
import { reconsiderSite } from '../../campaigns/jobs';
import { wasCleared } from '../../listing/match';
import { replaceRulings } from '../../listing/rulings';
import { scansOnSite } from '../../scans/record/earlier';
import { findScan, lockScan } from '../../scans/record/store';
import { isConvictedByReview, withoutRuling, type JudgedScan } from '../../scans/ruling';
import { changeRuling, type Announcer } from '../../scans/run/ending';
import { followScan, overruleDetections } from '../../stats/detections';
import { obeyVerdicts } from '../../takedown/rulings';
import type { TakedownServices } from '../../takedown/services';
import { latestLookalikeScans } from '../../watch/lookalikes/select';
import { markReviewed } from '../suspects/store';
import { coversAddress, newestOfEach, winnerAt } from './precedence';
import { rulingOn } from './rule-on-scan';
import { standingOn } from './store';

export type VerdictServices = Announcer & Pick<TakedownServices, 'schedule'>;

/** Call it with the verdicts locked, once `changed` has been given or taken back. */
export async function spreadVerdict(
  trx: Database,
  services: VerdictServices,
  changed: ReviewRow,
): Promise<void> {
  const { site } = changed;
  const standing = await spreadToLists(trx, site);
  const later = scansOnSite(trx, site).where((either) => {
    either.where('id', '>', changed.scan_id).orWhereIn('id', latestLookalikeScans(trx));
  });
  const ruled = trx('scans')
    .whereNotNull('review')
    .whereRaw("review->>'id' = ?", [`${changed.id}`]);
  const scanIds = [
    changed.scan_id,
    ...(await later.pluck<number[]>('id')),
    ...(await ruled.pluck('id')),
  ];
  const acquitted = await ruleAgain(trx, services, scanIds);

  const isCovered = (url: string): boolean => coversAddress(changed, url);
  const verdictAt = (url: string) => winnerAt(standing, url)?.verdict;
  await overruleDetections(trx, site, (url) =>
    isCovered(url) ? verdictAt(url) === 'clean' : null,
  );
  await obeyVerdicts(trx, services.schedule, site, { isCovered, verdictAt, acquitted });
  await spreadToQueue(trx, site, standing);
}

/** Gives the verdicts that stand on the site. */
export async function spreadToLists(trx: Database, site: string): Promise<ReviewRow[]> {
  const standing = newestOfEach(await standingOn(trx, site));
  await replaceRulings(trx, site, standing.flatMap(listRulingsOf));
  await reconsiderSite(trx, site);
  return standing;
}

export function spreadToQueue(trx: Database, site: string, standing: ReviewRow[]): Promise<void> {
  return markReviewed(trx, site, (page) =>
    standing.some(({ target }) => [page, site].includes(target)),
  );
}

/** Gives the scans that only an analyst's word had convicted, and that have now lost it. */
export async function ruleAgain(
  trx: Database,
  announcer: Announcer,
  scanIds: number[],
): Promise<number[]> {
  const acquitted: number[] = [];
  for (const id of new Set(scanIds)) {
    await lockScan(trx, id);
    const before = (await findScan(trx, id)) as JudgedScan | undefined;
    if (!before) continue;
    const ruling = await rulingOn(trx, withoutRuling(before));
    if (ruling?.id === before.review?.id) continue;
    const after = await changeRuling(trx, announcer, before, ruling);
    await followScan(trx, after, (url) => wasCleared(trx, url));
    if (isConvictedByReview(before) && !after.results.conviction) acquitted.push(id);
  }
  return acquitted;
}

function listRulingsOf(review: ReviewRow): ListRulingRow[] {
  const { site, target, verdict, entries, scan_id, created_at } = review;
  return (entries.length > 0 ? entries : [null]).map((entry) => ({
    site,
    place: target,
    entry,
    is_clean: verdict === 'clean',
    scan_id,
    decided_at: created_at,
  }));
}
