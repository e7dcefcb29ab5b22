import type { Database } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';
import { enqueue, type TaskHandlers } from '../platform/jobs';
import { subscribeTask } from '../scans/events';
import { IS_PUBLIC_OR_TEAMS } from '../scans/open-scan';
import type { Announcer } from '../scans/run/ending';
import { replayScan } from '../scans/run/replay';
import type { ScanRecords } from '../scans/services';
import { siteOf } from '../urls/site';
import { SHARED_PARTS_FINDING } from '../verdict/parts/finding';
import { noteScan } from './note-scan';
import { settle, type Settled } from './settle';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      read_kit: { scanId: number };
      settle_kit: { scanId: number };
      read_older_kits: { afterId: number };
    }
  }
}

/** An older report keeps its verdict, since a new one could list a page that has long been gone. */
const REVISED_DAYS = 7;
const OLDER_AT_ONCE = 25;

export const CAMPAIGN_SUBSCRIPTIONS = [
  subscribeTask('read_kit', { maxAttempts: 10 }, ({ type, scanId }) =>
    type === 'scan.failed' ? null : { scanId },
  ),
];

/** These jobs take turns anyway. In one queue they wait without taking a worker's places. */
function queueSettling(db: Database, scanId: number): Promise<void> {
  const options = { maxAttempts: 10, queue: 'campaigns', key: `settle_kit:${scanId}` };
  return enqueue(db, 'settle_kit', { scanId }, options);
}

/** Call it when a verdict or an appeal on this host is given or taken back. */
export async function reconsiderSite(trx: Database, host: string): Promise<void> {
  const scans = trx('kit_scans')
    .where({ site: siteOf(host) })
    .whereNotNull('reading');
  for (const scanId of await scans.pluck('scan_id')) await queueSettling(trx, scanId);
}

export function queueOlderKits(db: Database, afterId = 0): Promise<void> {
  const options = { maxAttempts: 10, queue: 'older-kits', key: 'read_older_kits' };
  return enqueue(db, 'read_older_kits', { afterId }, options);
}

export function campaignTasks(
  services: ScanRecords & Announcer,
): TaskHandlers<'read_kit' | 'settle_kit' | 'read_older_kits'> {
  const { db } = services;
  const read = async (scanId: number): Promise<void> => {
    if (await noteScan(services, scanId)) await queueSettling(db, scanId);
  };
  return {
    read_kit: ({ scanId }) => read(scanId),

    async settle_kit({ scanId }) {
      const settled = await db.transaction(async (trx) => {
        const outcome = await settle(trx, scanId);
        for (const id of outcome?.affected ?? []) await queueSettling(trx, id);
        return outcome;
      });
      if (settled) await reviseFinding(services, settled);
    },

    async read_older_kits({ afterId }, { abortSignal }) {
      const ids = await unreadScans(db, afterId);
      for (const scanId of ids) {
        abortSignal.throwIfAborted();
        // A scan that cannot be read now gets tries of its own, and holds no other up.
        await read(scanId).catch(() => enqueue(db, 'read_kit', { scanId }, { maxAttempts: 10 }));
      }
      if (ids.length === OLDER_AT_ONCE) await queueOlderKits(db, ids.at(-1));
    },
  };
}

function unreadScans(db: Database, afterId: number): Promise<number[]> {
  return db('scans')
    .where({ status: 'completed', is_purged: false })
    .where('id', '>', afterId)
    .whereRaw(IS_PUBLIC_OR_TEAMS)
    .whereNotExists(db('kit_scans').whereRaw('scan_id = scans.id'))
    .orderBy('id')
    .limit(OLDER_AT_ONCE)
    .pluck('id');
}

/** Gives the finding to a scan that came before the conviction, and takes it from one whose lesson is gone. */
async function reviseFinding(
  services: ScanRecords & Announcer,
  { scan, standing, lesson: { shared, teachers } }: Settled,
): Promise<void> {
  const hasFinding = scan.threat_indicators?.some(({ id }) => id === SHARED_PARTS_FINDING);
  const isDue = standing === 'follower' && scan.created_at > subDays(new Date(), REVISED_DAYS);
  // A person's "clean" is laid over the machine's findings, and leaves them as they were.
  const isLost = !shared && scan.review?.verdict !== 'clean';
  if (hasFinding ? !isLost : !isDue) return;
  await replayScan(services, scan.id, ({ sharedParts: _old, ...evidence }) =>
    shared
      ? { ...evidence, sharedParts: { ...shared, scanId: teachers[0]?.other.scan_id } }
      : evidence,
  );
}
