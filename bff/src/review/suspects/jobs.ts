import { SCORE_FROM } from '@phishdown/contract';
import type { Evidence } from '../../evidence/types';
import type { TaskHandlers } from '../../platform/jobs';
import { subscribeTask, type ScanEvent, type VerdictSummary } from '../../scans/events';
import { observationOf, type Observation } from '../../scans/observation';
import { isPublicOrTeams } from '../../scans/open-scan';
import { findScan } from '../../scans/record/store';
import { scoreIfAmended } from '../../scans/run/replay';
import type { ScanRecords } from '../../scans/services';
import { accusedUrl } from '../../takedown/case/freeze';
import { lockWatchedOn } from '../../takedown/case/store';
import { pageTarget } from '../../takedown/case/target';
import { hostnameOf } from '../../urls/host';
import { siteOf } from '../../urls/site';
import { isListed, reachOf } from './handled';
import { addSuspect, withdrawSuspect } from './store';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      triage_scan: { scanId: number };
    }
  }
}

const isCritical = ({ score }: VerdictSummary): boolean => score >= SCORE_FROM.critical;

function mayChangeQueue(event: ScanEvent): boolean {
  if (event.type === 'scan.failed') return false;
  if (event.purpose) return event.isConvicted;
  return isCritical(event) || (event.type === 'scan.revised' && isCritical(event.before));
}

export const SUSPECT_SUBSCRIPTIONS = [
  // In turn, so that a conviction cannot overtake the earlier scan whose item it removes.
  subscribeTask('triage_scan', { maxAttempts: 10, queue: 'suspects' }, (event) =>
    mayChangeQueue(event) ? { scanId: event.scanId } : null,
  ),
];

export function suspectTasks(records: ScanRecords): TaskHandlers<'triage_scan'> {
  const { db } = records;
  return {
    async triage_scan({ scanId }) {
      const scan = await findScan(db, scanId);
      if (!scan || scan.review?.by === 'analyst') return;
      const mayBeQueued = isPublicOrTeams(scan);
      // A visitor's private scan leaves no trace here, not even by removing an item.
      const seen = (mayBeQueued || scan.purpose) && (await observationOf(db, scanId));
      if (!seen) return;
      if (seen.conviction) await withdrawSuspect(db, { target: pageTarget(seen.conviction.url) });
      else if (mayBeQueued) await queueIfSuspect(records, seen);
    },
  };
}

async function queueIfSuspect(records: ScanRecords, seen: Observation): Promise<void> {
  const { db } = records;
  const { scanId, score, findings } = seen;
  // Without its threat, this is the page that was reached, and not a listed link on the way there.
  const url = accusedUrl({ ...seen, threat: null }, null);
  if (score === null || (await isListed(db, url)) || !(await scoresHighUnaided(records, seen)))
    return withdrawSuspect(db, { scan_id: scanId });

  const [host, target] = [hostnameOf(url), pageTarget(url)];
  await db.transaction(async (trx) => {
    const hasCase = await reachOf(trx, await lockWatchedOn(trx, host));
    if (hasCase(target)) return;
    const finding_ids = findings.map(({ id }) => id);
    await addSuspect(trx, { target, site: siteOf(host), scan_id: scanId, score, finding_ids });
  });
}

/** Findings share a cap, so a list's points cannot just be subtracted. The scan is judged again without our entries. */
async function scoresHighUnaided(records: ScanRecords, seen: Observation): Promise<boolean> {
  const score = seen.findings.some(({ group }) => group === 'list')
    ? await scoreIfAmended(records, seen.scanId, withoutOwnEntries)
    : seen.score;
  return (score ?? 0) >= SCORE_FROM.critical;
}

function withoutOwnEntries({ lists, ...others }: Evidence): Evidence {
  return { ...others, lists: { ...lists, data: lists.data?.filter(({ isOwn }) => !isOwn) } };
}
