import type { Database } from '@phishdown/db';
import { enqueue, type TaskHandlers } from '../../platform/jobs';
import { endOfScanFor, isNewConviction, subscribeTask, type EndedScan } from '../../scans/events';
import { convictionOf, type LocatedConviction } from '../../scans/observation';
import { findScan } from '../../scans/record/store';
import { isConvictedByReview } from '../../scans/ruling';
import { submitScan } from '../../scans/submit';
import { hostnameOf } from '../../urls/host';
import { confidenceOf } from '../../verdict/confidence';
import { candidatesFor } from '../target';
import { dropExpired, listOwn, renewOwn, takeDueForRecheck, type OwnEntry } from './own-entries';
import { scopeFor } from './scope';
import { rootConvictionOf, submitRootScan } from './site-root';

declare module '../../scans/purpose' {
  interface ScanPurposes {
    /** `entry` lists the whole host, and is added if the root page is convicted too. */
    judge_root: { entry: OwnEntry };
    judge_recheck: { target: string };
  }
}

declare global {
  namespace GraphileWorker {
    interface Tasks {
      list_conviction: { scanId: number };
      judge_root: EndedScan<'judge_root'>;
      judge_recheck: EndedScan<'judge_recheck'>;
      review_own_entries: object;
    }
  }
}

const RECHECKS_A_RUN = 100;
/** Writers of the listing take turns, so these wait in the queue and not in a worker. */
const IN_TURN = { maxAttempts: 10, queue: 'lists' };

export const LISTING_SUBSCRIPTIONS = [
  subscribeTask('list_conviction', IN_TURN, (event) =>
    event.visibility === 'public' && isNewConviction(event) ? { scanId: event.scanId } : null,
  ),
  subscribeTask('judge_root', IN_TURN, endOfScanFor('judge_root')),
  subscribeTask('judge_recheck', { maxAttempts: 10 }, endOfScanFor('judge_recheck')),
];

export const OWN_ENTRY_CRONTAB = '20 * * * * review_own_entries';

/** Lists an earlier scan's conviction, as the operator may after an appeal. */
export function queueListing(trx: Database, scanId: number): Promise<void> {
  return enqueue(trx, 'list_conviction', { scanId }, IN_TURN);
}

export function ownEntryTasks(
  db: Database,
): TaskHandlers<'list_conviction' | 'judge_root' | 'review_own_entries' | 'judge_recheck'> {
  return {
    async list_conviction({ scanId }) {
      const [conviction, scan] = [await convictionOf(db, scanId), await findScan(db, scanId)];
      // An analyst's verdict has an entry of its own, which goes when the verdict is undone.
      if (!conviction || !scan || isConvictedByReview(scan)) return;
      await db.transaction(async (trx) => {
        for (const target of scopeFor(conviction).targets)
          await listOwn(trx, entryOf(target, scanId, conviction));
        const entry = entryOf(hostnameOf(conviction.url), scanId, conviction);
        await submitRootScan(trx, conviction, { kind: 'judge_root', entry });
      });
    },

    async judge_root({ scanId, entry }) {
      const conviction = await rootConvictionOf(db, scanId, entry.target);
      if (!conviction) return;
      const reason = `${entry.reason} The site's root page was convicted too.`;
      const visit = { ...conviction.visitor, url: new URL('/', conviction.url).href };
      await db.transaction((trx) => listOwn(trx, { ...entry, reason, visit }));
    },

    async review_own_entries() {
      await db.transaction(dropExpired);
      await db.transaction(async (trx) => {
        for (const { visit, target } of await takeDueForRecheck(trx, RECHECKS_A_RUN))
          await submitScan(trx, visit, {
            kind: 'system',
            purpose: { kind: 'judge_recheck', target },
          });
      });
    },

    async judge_recheck({ scanId, target }) {
      const conviction = await convictionOf(db, scanId);
      if (conviction && candidatesFor(new URL(conviction.url)).includes(target))
        await renewOwn(db, target);
    },
  };
}

function entryOf(target: string, scanId: number, conviction: LocatedConviction): OwnEntry {
  const { url, visitor, score, reason } = conviction;
  return {
    target,
    scan_id: scanId,
    visit: { ...visitor, url },
    confidence: confidenceOf(score),
    reason: `Our scan scored it ${score} of 100. ${reason}`,
  };
}
