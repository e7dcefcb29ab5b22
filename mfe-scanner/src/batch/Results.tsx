import type { BatchItem } from '@phishdown/contract';
import { Announcement, Button, formatCount, Input, Panel, StateView } from '@phishdown/sdk';
import { ListChecks, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Paged } from '../table/Paged';
import { ItemTable } from './ItemTable';
import { OutcomeFilters } from './OutcomeFilters';
import { rowsOf } from './rows';
import { useTableView } from './table-view';

const PAGE_SIZE = 50;

export function Results({ items }: { items: BatchItem[] }): ReactElement {
  const [view, change] = useTableView();
  const rows = rowsOf(items, view);
  const count = formatCount(rows.length, 'link');
  const isFiltered = view.text !== '' || view.outcomes.length > 0;
  const clear = <Button onClick={() => change({ text: '', outcomes: [] })}>Clear Filters</Button>;
  return (
    <Panel icon={ListChecks} title="Results" aside={count} isLong>
      <OutcomeFilters
        items={items}
        chosen={view.outcomes}
        onChange={(outcomes) => change({ outcomes })}
      />
      <Input
        type="search"
        aria-label="Filter links"
        placeholder="Filter by address, brand or reason"
        value={view.text}
        onChange={(event) => change({ text: event.target.value })}
      />
      <Announcement text={isFiltered ? `${count} shown` : ''} />
      {rows.length === 0 ? (
        <StateView level={3} icon={SearchX} title="No links match" actions={clear}>
          No link of this batch fits these filters.
        </StateView>
      ) : (
        <Paged total={rows.length} size={PAGE_SIZE} noun="links" resetOn={view}>
          {(start, end) => (
            <ItemTable
              rows={rows.slice(start, end)}
              sorting={view.sorting}
              onSort={(sorting) => change({ sorting })}
            />
          )}
        </Paged>
      )}
    </Panel>
  );
}
