import { CLEAN_DAYS } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';
import { clearancesOf } from '../../listing/match';
import { pageTarget } from '../../listing/page-target';
import { scopeOf } from '../../listing/target';
import { scansOnSite } from '../../scans/record/earlier';
import { findScan } from '../../scans/record/store';
import type { JudgedScan, Ruling } from '../../scans/ruling';
import { hostnameOf } from '../../urls/host';
import { asksBeyond, asksOf } from './asks';
import { judgedPageOf } from './decide';

const SCANS_BEFORE_APPEAL = 10;

/** An approved appeal clears later scans of its site, unless they accuse it of something that the appeal did not answer. */
export async function appealRulingOn(db: Database, scan: JudgedScan): Promise<Ruling | null> {
  const url = judgedPageOf(scan);
  const { threat } = scan.results;
  if (scan.purpose || scan.cause || (threat && threat.host !== hostnameOf(url))) return null;
  const targets = await clearancesOf(db, new URL(url), subDays(scan.created_at, CLEAN_DAYS));
  if (targets.length === 0) return null;
  const appeal = await db('delistings')
    .whereIn('target', targets)
    .where('created_at', '<=', scan.created_at)
    .first();
  if (!appeal) return null;
  if (scan.verdict === 'malicious' && !(await wasSeenBefore(db, scan, appeal.created_at)))
    return null;
  const scope = scopeOf(appeal.target) === 'host' ? 'host' : 'page';
  const decidedAt = appeal.created_at.toISOString();
  return { by: 'appeal', id: null, verdict: 'clean', scope, decidedAt, url, convicts: false };
}

/** Whether a public scan from before the appeal showed this page asking for all that it asks for now. */
async function wasSeenBefore(db: Database, scan: JudgedScan, approvedAt: Date): Promise<boolean> {
  const url = judgedPageOf(scan);
  const ids = await scansOnSite(db, hostnameOf(url))
    .where({ visibility: 'public' })
    .where('completed_at', '<', approvedAt)
    .orderBy('id', 'desc')
    .limit(SCANS_BEFORE_APPEAL)
    .pluck<number[]>('id');
  for (const id of ids) {
    const earlier = (await findScan(db, id)) as JudgedScan;
    if (pageTarget(judgedPageOf(earlier)) === pageTarget(url))
      return asksBeyond(asksOf(earlier), scan).length === 0;
  }
  return false;
}
