// The only module that writes `feed_changes`. Writers of the listing take turns until they commit, so positions
// become visible in order, and a reader who goes on from one can never pass over a change.
import type { FeedChanges } from '@phishdown/contract/routes';
import type { Database, FeedChangeRow } from '@phishdown/db';
import { subDays } from 'date-fns/subDays';
import { HttpProblem } from '../../platform/http/problem';
import { isPublishable } from '../publishable';
import { scopeOf } from '../target';

const KEPT_DAYS = 30;
/** A row for each change would cost an import as much again as the feed's own rows do. */
const RUN = 1000;

const EXPIRED = new HttpProblem(
  410,
  'cursor_expired',
  `Changes are kept for ${KEPT_DAYS} days, and this cursor is older, or is not from this feed. Download the whole feed again, and go on from its Feed-Cursor header.`,
);

type Run = Pick<FeedChangeRow, 'last_position' | 'mark'>;

/** A statement that records a change for each `target` of the relation `touched`. */
export function recordChangesSql(action: FeedChangeRow['action']): string {
  return `
    insert into feed_changes (last_position, action, targets)
    select (select max(last_position) from feed_changes) + max(n), '${action}', array_agg(target)
    from (select target, row_number() over () as n from touched) numbered
    group by (n - 1) / ${RUN}`;
}

/** Read it before the feed. A change that comes between is then given twice, which does no harm. */
export async function latestCursor(db: Database): Promise<string> {
  const run = await db('feed_changes')
    .orderBy('last_position', 'desc')
    .first<Run>('last_position', 'mark');
  return `${run.last_position}-${run.mark}`;
}

export async function changesSince(
  db: Database,
  { cursor, limit }: { cursor: string; limit: number },
): Promise<FeedChanges> {
  const from = Number.parseInt(cursor);
  const to = from + limit;
  // The runs that hold the cursor, the page, and the change after it.
  const rows = await db('feed_changes')
    .whereBetween('last_position', [from, to + RUN])
    .orderBy('last_position');
  const runs = rows.map((row) => {
    const end = Number(row.last_position);
    return { ...row, start: end - row.targets.length, end };
  });
  const [first] = runs;
  if (!first || first.start > from || !cursor.endsWith(`-${first.mark}`)) throw EXPIRED;

  const page = runs.filter(({ start }) => start < to);
  const last = page.at(-1) ?? first;
  return {
    items: page.flatMap(({ targets, start, action, changed_at }) =>
      targets
        .slice(Math.max(0, from - start), to - start)
        .filter(isPublishable)
        .map((entry) => ({
          action,
          entry,
          scope: scopeOf(entry) === 'host' ? ('host' as const) : ('path' as const),
          changedAt: changed_at.toISOString(),
        })),
    ),
    nextCursor: `${Math.min(to, last.end)}-${last.mark}`,
    hasMore: runs.some(({ end }) => end > to),
  };
}

/** The last of the old runs stays, since a cursor at its end has missed nothing. */
export async function forgetOldChanges(db: Database): Promise<void> {
  const lastOld = db('feed_changes')
    .where('changed_at', '<', subDays(new Date(), KEPT_DAYS))
    .max('last_position');
  await db('feed_changes').where('last_position', '<', lastOld).delete();
}
