import type { QueueItem } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import { heldList } from '../listing/held';
import { paginate, type Paginated } from '../platform/paginate';
import { needsPerson, noticesOf } from '../takedown/notices/store';
import { appealList } from './appeals';
import { caseList } from './case-list';
import { lastFailureOf } from './present-case';
import { presentSuspect } from './suspects/present';
import { waitingSuspects } from './suspects/store';

type QueueRow = Omit<QueueItem, 'since' | 'unsent' | 'scan'> & {
  since: Date;
  scanId: number | null;
  returnedBecause: string | null;
};

/** All that needs a person, oldest first. */
export function queuePage(db: Database, offset: number): Promise<Paginated<QueueItem>> {
  const everything = db.raw(
    `(select 'case' as kind, id::text, target, needs, created_at as since, score, brand, "reportCount", null::int as "scanId", null as "returnedBecause" from ? cases
      union all select 'appeal', appeal_id, target, 'decision', created_at, null, null, null, null, null from ? appeals
      union all select 'held', id::text, target, 'decision', "heldAt", null, null, null, null, null from ? held
      union all select 'suspect', id::text, target, 'decision', queued_at, score, null, null, scan_id, returned_because from ? suspects) queue`,
    [
      caseList(db, 'waiting'),
      appealList(db, 'waiting'),
      heldList(db).where({ needs_decision: true }),
      waitingSuspects(db),
    ],
  );
  return paginate(
    db.from(everything).orderBy(['since', 'kind', 'id']),
    offset,
    async ({ scanId, returnedBecause, ...row }: QueueRow) => {
      const notices = row.kind === 'case' ? await noticesOf(db, Number(row.id)) : [];
      return {
        ...row,
        scan: null,
        ...(scanId !== null && (await presentSuspect(db, scanId, returnedBecause))),
        since: row.since.toISOString(),
        unsent: notices
          .filter(needsPerson)
          .map((notice) => ({ recipient: notice.recipient, ...lastFailureOf(notice) })),
      };
    },
  );
}
