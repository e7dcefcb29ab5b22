// Turns a filter into SQL. Every value is bound, and none is written into a statement.
import type { Knex } from '@phishdown/db';
import { bitsOfRow, BLOCK_SIZE, NO_BITS } from './bitmaps';
import type { Filter } from './filter';
import type { TermRange } from './terms';

export interface Statement {
  sql: string;
  bindings: Knex.Value[];
}

/** The rows of the terms in some ranges. `offset 0` keeps the planner to one index scan for each range. */
export const ROWS_IN_RANGES = `
  unnest(?::int[], ?::text[], ?::text[]) as wanted (leaf, first, last),
  lateral (select * from search_terms where term between first and last offset 0) found`;

/** The values of `ROWS_IN_RANGES`. Each list of ranges is one leaf. */
export function rangeBindings(leaves: TermRange[][]): Knex.Value[] {
  const rows = leaves.flatMap((ranges, leaf) => ranges.map(([from, to]) => ({ leaf, from, to })));
  return [rows.map(({ leaf }) => leaf), rows.map(({ from }) => from), rows.map(({ to }) => to)];
}

const EVERY_BIT = `(~${NO_BITS})`;

/** For each block, the bitmap of the scans that are `sure` to match, and of those that `may` match if they differ. */
export function bitmapsOf(filter: Filter): Statement {
  const leaves = new Map<Filter, TermRange[]>();
  const rowsOf = (node: Filter, ranges: TermRange[]): string =>
    `filter (where leaf = ${[...leaves.set(node, ranges).keys()].indexOf(node)})`;
  const bits = (node: Filter, isSure: boolean): string => {
    if (node.type === 'not') {
      const part = bits(node.part, !isSure);
      return part === EVERY_BIT ? NO_BITS : `(~${part})`;
    }
    if (node.type === 'terms')
      return `coalesce(bit_or(bits) ${rowsOf(node, node.ranges)}, ${NO_BITS})`;
    if (node.type !== 'text')
      return joined(
        node.type,
        node.parts.map((part) => bits(part, isSure)),
      );
    if (isSure) return NO_BITS;
    const rows = rowsOf(
      node,
      node.clues.map((clue) => [clue, clue]),
    );
    return `case when count(*) ${rows} = ${node.clues.length} then bit_and(bits) ${rows} else ${NO_BITS} end`;
  };
  const may = bits(filter, false);
  const [sure, differing] = readsText(filter) ? [bits(filter, true), may] : [may, 'null::varbit'];
  const sql = `
    select block, ${sure} as sure, ${differing} as may
    from (select leaf, block, ${bitsOfRow('found')} as bits from ${ROWS_IN_RANGES} offset 0) leaves
    group by block offset 0`;
  return { sql, bindings: rangeBindings([...leaves.values()]) };
}

/** Postgres would work out even the parts that cannot change the result. */
function joined(type: 'and' | 'or', parts: string[]): string {
  const [deciding, neutral] = type === 'and' ? [NO_BITS, EVERY_BIT] : [EVERY_BIT, NO_BITS];
  if (parts.includes(deciding)) return deciding;
  const telling = parts.filter((part) => part !== neutral);
  return telling.length === 0 ? neutral : `(${telling.join(type === 'and' ? ' & ' : ' | ')})`;
}

/** The condition on a row of `search_scans` that settles a scan which the bitmaps left in doubt. */
export function checkOf(filter: Filter): Statement {
  return wholeCheckOf(doubtIn(filter));
}

/** The same for any row of `search_scans`, of which nothing is known yet. */
export function wholeCheckOf(filter: Filter): Statement {
  const bindings: Knex.Value[] = [];
  const check = (node: Filter): string => {
    if (node.type === 'not') return `(not ${check(node.part)})`;
    if (node.type === 'text') {
      bindings.push(node.field, node.piece);
      return `(strpos(coalesce(texts->>?::text, ''), ?) > 0)`;
    }
    if (node.type !== 'terms') return `(${node.parts.map(check).join(` ${node.type} `)})`;
    bindings.push(...rangeBindings([node.ranges]));
    return `exists (select from ${ROWS_IN_RANGES} where block = scan_id / ${BLOCK_SIZE} and
      coalesce(get_bit(bits, scan_id % ${BLOCK_SIZE}) = 1, scan_id % ${BLOCK_SIZE} = any(slots)))`;
  };
  return { sql: check(filter), bindings };
}

/** A part that terms alone decide has not settled a doubtful scan, so it need not be asked again. */
function doubtIn(filter: Filter): Filter {
  if (filter.type === 'not') return { type: 'not', part: doubtIn(filter.part) };
  if (!('parts' in filter)) return filter;
  const parts = filter.parts.filter(readsText);
  return parts.length === 1 ? doubtIn(parts[0] as Filter) : { ...filter, parts };
}

function readsText(filter: Filter): boolean {
  if (filter.type === 'not') return readsText(filter.part);
  return 'parts' in filter ? filter.parts.some(readsText) : filter.type === 'text';
}
