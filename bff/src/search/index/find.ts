// Finds and counts scans. The work goes by blocks of scans, so a common value costs little more than a rare one.
import { SEARCH_LIMITS } from '@phishdown/contract';
import type { Database } from '@phishdown/db';
import type { Search } from '../searches';
import { bitsOfRow, BLOCK_SIZE, idsIn } from './bitmaps';
import { allOf, anyTerm, visibleTermsFor, type Filter } from './filter';
import { bitmapsOf, checkOf, rangeBindings, ROWS_IN_RANGES, wholeCheckOf } from './sql';
import type { TermRange } from './terms';

/** Counting also stops once this many matches have had to be read. */
const MOST_READ_TO_COUNT = 500;
const MOST_READ_AT_ONCE = 8000;
const ABOVE_EVERY_ID = 2 ** 31;

export interface Count {
  total: number;
  isTotalCapped: boolean;
}

interface Block {
  block: number;
  sure_count: number;
  /** Null if the page cannot reach this block. */
  sure: Buffer | null;
  doubtful: Buffer | null;
}

/** The IDs of the newest matches below `before`, and the count of all matches. */
export async function findIds(
  search: Search,
  filter: Filter,
  limit: number,
  before = ABOVE_EVERY_ID,
): Promise<Count & { ids: number[] }> {
  const blocks = await blocksOf(search, filter, limit, before);
  const settled = new Map<number, boolean>();
  /** The first `wanted` of these scans that match. */
  const take = async (candidates: Iterator<Candidate>, wanted: number): Promise<number[]> => {
    const ids: number[] = [];
    for (let size = wanted; ids.length < wanted; size = Math.min(size * 2, MOST_READ_AT_ONCE)) {
      const next = nextOf(candidates, size);
      const unread = next.filter(({ id, isSure }) => !isSure && !settled.has(id));
      const matching = await whichMatch(search, filter, unread);
      for (const { id } of unread) settled.set(id, matching.has(id));
      ids.push(...next.filter(({ id, isSure }) => isSure || settled.get(id)).map(({ id }) => id));
      if (next.length < size) break;
    }
    return ids.slice(0, wanted);
  };

  const sure = blocks.reduce((sum, { sure_count }) => sum + sure_count, 0);
  const doubtful = blocks.map((block) => ({ ...block, sure: null }));
  const toRead = sure > SEARCH_LIMITS.counted ? 0 : MOST_READ_TO_COUNT + 1;
  const read = (await take(candidatesIn(doubtful, ABOVE_EVERY_ID), toRead)).length;
  const { total, isTotalCapped } = capped(sure + Math.min(read, MOST_READ_TO_COUNT));
  return {
    ids: await take(candidatesIn(blocks, before), limit),
    total,
    isTotalCapped: isTotalCapped || read > MOST_READ_TO_COUNT,
  };
}

/** Whether the team would find this one scan. */
export async function isMatch(db: Database, filter: Filter, scanId: number): Promise<boolean> {
  const { sql, bindings } = wholeCheckOf(filter);
  const { rows } = await db.raw<{ rows: unknown[] }>(
    `select from search_scans where scan_id = ? and ${sql}`,
    [scanId, ...bindings],
  );
  return rows.length > 0;
}

/** How many scans match each filter. Those that are only terms are counted in one statement. */
export async function countEach(search: Search, filters: Filter[]): Promise<Count[]> {
  const leaves = filters.map((filter): TermRange[] => ('ranges' in filter ? filter.ranges : []));
  const rows = await search.rows<{ leaf: number; count: number }>(
    `with ${VISIBLE}, matching as (
       select leaf, block, bit_or(${bitsOfRow('found')}) as bits from ${ROWS_IN_RANGES} group by 1, 2
     )
     select leaf, sum(bit_count(matching.bits & visible.bits))::int as count
     from matching join visible using (block) group by leaf`,
    [visibleTermsFor(search.reader), ...rangeBindings(leaves)],
  );
  const counts: Count[] = [];
  for (const [at, filter] of filters.entries()) {
    const count = rows.find(({ leaf }) => leaf === at)?.count ?? 0;
    counts.push('ranges' in filter ? capped(count) : await findIds(search, filter, 0));
  }
  return counts;
}

/** For a `with` clause: each block's scans that a reader may find. It takes `visibleTermsFor` the reader. */
export const VISIBLE = `visible as materialized (
  select block, bit_or(${bitsOfRow('search_terms')}) as bits from search_terms where term = any(?) group by block
)`;

function capped(count: number): Count {
  const { counted } = SEARCH_LIMITS;
  return { total: Math.min(count, counted), isTotalCapped: count > counted };
}

function blocksOf(search: Search, filter: Filter, limit: number, before: number): Promise<Block[]> {
  const { sql, bindings } = bitmapsOf(allOf([anyTerm(...visibleTermsFor(search.reader)), filter]));
  const firstBlock = Math.floor(before / BLOCK_SIZE);
  return search.rows<Block>(
    `select block, bit_count(sure)::int as sure_count,
       case when block <= ? and coalesce(sum(bit_count(sure)) filter (where block < ?) over newer, 0) < ?
         and bit_count(sure) > 0 then varbit_send(sure) end as sure,
       case when may <> sure then varbit_send(may # sure) end as doubtful
     from (${sql}) blocks where bit_count(coalesce(may, sure)) > 0
     window newer as (order by block desc rows between unbounded preceding and 1 preceding)
     order by block desc`,
    [firstBlock, firstBlock, limit, ...bindings],
  );
}

interface Candidate {
  id: number;
  isSure: boolean;
}

/** Newest first. */
function* candidatesIn(blocks: Block[], before: number): Generator<Candidate> {
  for (const { block, sure, doubtful } of blocks) {
    const [sureIds, doubtfulIds] = [idsIn(block, sure), idsIn(block, doubtful)];
    const nextIn = (ids: Generator<number>): number =>
      (ids.next().value as number | undefined) ?? -1;
    let [nextSure, nextDoubtful] = [nextIn(sureIds), nextIn(doubtfulIds)];
    while (nextSure >= 0 || nextDoubtful >= 0) {
      const candidate = { id: Math.max(nextSure, nextDoubtful), isSure: nextSure > nextDoubtful };
      if (candidate.isSure) nextSure = nextIn(sureIds);
      else nextDoubtful = nextIn(doubtfulIds);
      if (candidate.id < before) yield candidate;
    }
  }
}

function nextOf(candidates: Iterator<Candidate>, count: number): Candidate[] {
  const taken: Candidate[] = [];
  while (taken.length < count) {
    const next = candidates.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

async function whichMatch(
  search: Search,
  filter: Filter,
  scans: Candidate[],
): Promise<Set<number>> {
  if (scans.length === 0) return new Set();
  const { sql, bindings } = checkOf(filter);
  const [row] = await search.rows<{ ids: number[] | null }>(
    `select json_agg(scan_id) as ids from search_scans
     where scan_id = any((select ?::int[])::int[]) and ${sql}`,
    [`{${scans.map(({ id }) => id).join()}}`, ...bindings],
  );
  return new Set(row?.ids);
}
