import type { Traffic } from '@phishdown/contract';
import {
  formatCount,
  formatNumber,
  Grid,
  Muted,
  SelectField,
  StateView,
  TextField,
} from '@phishdown/sdk';
import { SearchX, Unplug } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Paged } from '../../../table/Paged';
import { RequestTable } from './RequestTable';
import { filterRows, rowsOf, sortRows, type Sorting } from './rows';

const PAGE_SIZE = 20;
const ANY_TYPE = '';

function typeOptions(requests: Traffic['requests']): Record<string, string> {
  const counts = new Map<string, number>();
  for (const { type } of requests) counts.set(type, (counts.get(type) ?? 0) + 1);
  const types = [...counts].map(
    ([type, count]) => [type, `${type} (${formatNumber(count)})`] as const,
  );
  return { [ANY_TYPE]: 'All types', ...Object.fromEntries(types.sort()) };
}

export function Requests({ requests }: Pick<Traffic, 'requests'>): ReactElement {
  const [text, setText] = useState('');
  const [type, setType] = useState(ANY_TYPE);
  const [sorting, setSorting] = useState<Sorting>({ column: 'number', isDescending: false });
  const rows = useMemo(() => rowsOf(requests), [requests]);
  const shown = useMemo(
    () => sortRows(filterRows(rows, text, type), sorting),
    [rows, text, type, sorting],
  );

  if (!requests[0]) {
    return (
      <StateView level={3} icon={Unplug} title="No Requests">
        The browser sent nothing in this visit.
      </StateView>
    );
  }
  const visitStart = Date.parse(requests[0].startedAt);
  const total = formatCount(rows.length, 'request');
  return (
    <>
      <Grid $min="14rem" $gap={3}>
        <TextField
          label="Filter"
          type="search"
          placeholder="Address, status, IP or hash"
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          onChange={setText}
        />
        <SelectField label="Type" options={typeOptions(requests)} value={type} onChange={setType} />
      </Grid>
      <Muted aria-live="polite">
        {shown.length === rows.length ? total : `${formatNumber(shown.length)} of ${total}`}
      </Muted>
      {shown.length === 0 ? (
        <StateView level={3} icon={SearchX} title="No Request Matches">
          Try fewer words, or another type.
        </StateView>
      ) : (
        <Paged total={shown.length} size={PAGE_SIZE} noun="requests" resetOn={shown}>
          {(start, end) => (
            <RequestTable
              rows={shown.slice(start, end)}
              visitStart={visitStart}
              sorting={sorting}
              onSort={setSorting}
            />
          )}
        </Paged>
      )}
    </>
  );
}
