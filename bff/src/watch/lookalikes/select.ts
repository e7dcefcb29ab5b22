// A look-alike's state is worked out when it is read, so a changed verdict or domain list shows at once.
import { LOOKALIKE_STATES, type LookalikeState } from '@phishdown/contract';
import type { Database, Knex, LookalikeRow } from '@phishdown/db';

export type StatedLookalike = LookalikeRow & { state: LookalikeState };

const STATE = `case
  when l.mark is not null then l.mark
  when exists (select from unnest(b.domains) own where right('.' || l.domain, length(own) + 1) = '.' || own) then 'ours'
  when l.has_page and s.verdict = 'malicious' then 'phishing'
  when l.has_page then 'live'
  when l.scan_id is null and (l.records is null or l.needs_scan or l.pending_scan_id is not null) then 'waiting'
  else 'parked' end`;

/** Selects `StatedLookalike`s. */
export function lookalikesOf(db: Database): Knex.QueryBuilder {
  const stated = db('lookalikes as l')
    .join('own_brands as b', 'b.id', 'l.brand_id')
    .leftJoin('scans as s', 's.id', 'l.scan_id')
    .select('l.*', db.raw(`${STATE} as state`));
  return db.from(stated.as('lookalikes'));
}

/** Those that are still looked at. */
export function watchedOf(db: Database): Knex.QueryBuilder {
  return lookalikesOf(db).whereNotIn('state', ['ours', 'ignored']);
}

export function worstFirst(query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query.orderByRaw('array_position(?::text[], state), news_at desc, id', [
    [...LOOKALIKE_STATES],
  ]);
}

export function findLookalike(db: Database, id: number): Promise<StatedLookalike | undefined> {
  return lookalikesOf(db).where({ id }).first<StatedLookalike | undefined>();
}
