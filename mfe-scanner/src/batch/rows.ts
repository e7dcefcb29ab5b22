import type { BatchItem } from '@phishdown/contract';
import type { SortedBy } from '../table/SortingHead';
import { outcomeOf, type Outcome } from './outcomes';

type Order = (a: BatchItem, b: BatchItem) => number;

const siteOf = ({ host }: BatchItem): string => host.domain ?? host.name;

export const ORDERS = {
  line: (a, b) => a.line - b.line,
  link: (a, b) => siteOf(a).localeCompare(siteOf(b)) || a.url.localeCompare(b.url),
  // The server sends the worst first, and sorting keeps the order of equals.
  verdict: () => 0,
  score: (a, b) => (a.score ?? -1) - (b.score ?? -1),
  report: (a, b) => Number(a.reportId === null) - Number(b.reportId === null),
} satisfies Record<string, Order>;

export type Column = keyof typeof ORDERS;

export interface TableView {
  text: string;
  /** Empty for all. */
  outcomes: Outcome[];
  sorting: SortedBy<Column>;
}

function textOf({ url, host, brand, summary, reportId }: BatchItem): string {
  return [url, host.unicode, brand, summary, reportId].join('\n').toLowerCase();
}

export function rowsOf(items: BatchItem[], { text, outcomes, sorting }: TableView): BatchItem[] {
  const wanted = text.trim().toLowerCase();
  const rows = items
    .filter((item) => outcomes.length === 0 || outcomes.includes(outcomeOf(item)))
    .filter((item) => textOf(item).includes(wanted))
    .sort(ORDERS[sorting.column]);
  return sorting.isDescending ? rows.reverse() : rows;
}
