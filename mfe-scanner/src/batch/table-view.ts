import { useSettled } from '@phishdown/sdk';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { OUTCOME_NAMES } from './outcomes';
import { ORDERS, type Column, type TableView } from './rows';

/** Safari refuses a page that changes its address at every key. */
const TYPING_PAUSE_MS = 250;
const DEFAULT_COLUMN = 'verdict';

function viewIn(params: URLSearchParams): TableView {
  const shown = params.get('show')?.split(',') ?? [];
  const sort = params.get('sort') ?? '';
  const column = sort.replace(/^-/, '');
  return {
    text: params.get('q') ?? '',
    outcomes: OUTCOME_NAMES.filter((outcome) => shown.includes(outcome)),
    sorting: {
      column: Object.hasOwn(ORDERS, column) ? (column as Column) : DEFAULT_COLUMN,
      isDescending: sort.startsWith('-'),
    },
  };
}

function withView(params: URLSearchParams, { text, outcomes, sorting }: TableView): string {
  const sort = (sorting.isDescending ? '-' : '') + sorting.column;
  const values = { q: text, show: outcomes.join(','), sort: sort === DEFAULT_COLUMN ? '' : sort };
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(values)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next.toString();
}

/** The table's filters and order. They start from the page's address, and are written back to it. */
export function useTableView(): [TableView, (change: Partial<TableView>) => void] {
  const [params, setParams] = useSearchParams();
  const [view, setView] = useState(() => viewIn(params));
  const query = withView(params, { ...view, text: useSettled(view.text, TYPING_PAUSE_MS) });
  useEffect(() => {
    if (query !== params.toString()) setParams(query, { replace: true });
  }, [query, params, setParams]);
  return [view, (change) => setView({ ...view, ...change })];
}
