import { anyTerm, type Filter } from '../index/filter';
import { TERMS } from '../index/terms';
import { QueryFault } from './fault';
import { matchBare } from './match-bare';
import { matchSpan, matchValue, spanOf } from './match-value';
import { parseQuery, type Query } from './parse';

/** What a query asks of the index. It throws a `QueryFault` that points at what is wrong. */
export function compileQuery(text: string, now = new Date()): Filter {
  const query = parseQuery(text);
  return query ? filterOf(query, now) : anyTerm(TERMS.everyScan);
}

function filterOf(query: Query, now: Date): Filter {
  if (query.type === 'not') return { type: 'not', part: filterOf(query.part, now) };
  if (query.type === 'range') return matchRange(query, now);
  if (query.type === 'value')
    return query.named ? matchValue(query.named, query.value, now) : matchBare(query.value, now);
  return { type: query.type, parts: query.parts.map((part) => filterOf(part, now)) };
}

function matchRange({ named, from, to, at }: Query & { type: 'range' }, now: Date): Filter {
  const [low, high] = [from, to].map((bound) => bound && spanOf(named.field, bound.value, now));
  const scale = (low ?? high)?.scale;
  if (!scale) throw new QueryFault('A range needs at least one end.', at);
  if (low && high && (low.scale !== high.scale || low.first > high.last))
    throw new QueryFault('A range goes from a lower value to a higher one of the same kind.', at);
  const first = low && (from?.isIncluded ? low.first : low.last + 1n);
  const last = high && (to?.isIncluded ? high.last : high.first - 1n);
  return matchSpan({ scale, first: first ?? 0n, last: last ?? 1n << BigInt(scale.bits) });
}
