import type { RequestSummary } from '@phishdown/contract';
import type { SortedBy } from '../../../table/SortingHead';
import { splitAddress } from '../split-address';

export interface RequestRow extends RequestSummary {
  /** Its place in the order of sending, from 1. */
  number: number;
  host: string;
  rest: string;
}

const SORT_VALUES = {
  number: (row) => row.number,
  address: (row) => row.host + row.rest,
  status: (row) => row.status,
  type: (row) => row.type,
  size: (row) => row.bytes,
  time: (row) => row.durationMs,
} satisfies Record<string, (row: RequestRow) => string | number | null>;

export type Column = keyof typeof SORT_VALUES;

export type Sorting = SortedBy<Column>;

export function rowsOf(requests: RequestSummary[]): RequestRow[] {
  return requests.map((request, index) => ({
    ...request,
    ...splitAddress(request.url),
    number: index + 1,
  }));
}

/** Every word of `text` must occur in the row. An empty `type` is any type. */
export function filterRows(rows: RequestRow[], text: string, type: string): RequestRow[] {
  const words = text.toLowerCase().split(/\s/);
  return rows.filter((row) => {
    if (type && row.type !== type) return false;
    const { method, url, status, error, mediaType, ip, sha256 } = row;
    const facts = [method, url, status, error, mediaType, ip].join(' ').toLowerCase();
    // A short word such as 404 occurs inside many a hash by chance.
    return words.every(
      (word) => facts.includes(word) || (word.length >= 8 && sha256?.startsWith(word)),
    );
  });
}

/** A missing value comes last in either direction. */
export function sortRows(rows: RequestRow[], { column, isDescending }: Sorting): RequestRow[] {
  const valueOf = SORT_VALUES[column];
  return rows.toSorted((one, other) => {
    const [a, b] = [valueOf(one), valueOf(other)];
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return a < b === isDescending ? 1 : -1;
  });
}
