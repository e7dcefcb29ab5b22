// A look-alike's state is worked out when it is read, so a changed verdict or domain list shows at once.
import { LOOKALIKE_STATES, type LookalikeState } from '@phishdown/contract';
import type { Database, Knex, LookalikeRow } from '@phishdown/db';

export type StatedLookalike = LookalikeRow & {
  state: LookalikeState;
  /** Its case, or the one that took that over. */
  current_case_id: number | null;
  case_status: string | null;
};

/** A name alone can make a verdict malicious. A threat takes the page's content, a list or an analyst. */
const STATE = `case
  when l.mark is not null then l.mark
  when exists (select from unnest(b.domains) own where right('.' || l.domain, length(own) + 1) = '.' || own) then 'ours'
  when c.status = 'completed' and c.completed_at > s.completed_at then 'parked'
  when l.has_page and s.verdict = 'malicious' and s.results->>'threat' is not null then 'phishing'
  when l.has_page then 'live'
  when l.scan_id is null and (l.records is null or l.needs_scan or l.pending_scan_id is not null) then 'waiting'
  else 'parked' end`;

/** Selects `StatedLookalike`s. */
export function lookalikesOf(db: Database): Knex.QueryBuilder {
  const stated = db('lookalikes as l')
    .join('own_brands as b', 'b.id', 'l.brand_id')
    .leftJoin('scans as s', 's.id', 'l.scan_id')
    .leftJoin('cases as opened', 'opened.id', 'l.case_id')
    .joinRaw('left join cases as c on c.id = coalesce(opened.merged_into, opened.id)')
    .select('l.*', db.raw(`${STATE} as state`))
    .select('c.id as current_case_id', 'c.status as case_status');
  return db.from(stated.as('lookalikes'));
}

/** Those that are still looked at. */
export function watchedOf(db: Database): Knex.QueryBuilder {
  return lookalikesOf(db).whereNotIn('state', ['ours', 'ignored']);
}

/** Selects the IDs of the scans that the states rest on. */
export function latestLookalikeScans(db: Database): Knex.QueryBuilder {
  return db('lookalikes').select('scan_id');
}

export function worstFirst(query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query.orderByRaw('array_position(?::text[], state), news_at desc, id', [
    [...LOOKALIKE_STATES],
  ]);
}

export function findLookalike(db: Database, id: number): Promise<StatedLookalike | undefined> {
  return lookalikesOf(db).where({ id }).first<StatedLookalike | undefined>();
}
