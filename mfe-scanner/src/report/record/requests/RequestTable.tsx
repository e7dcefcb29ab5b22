import type { ReactElement } from 'react';
import { SortingHead, type ColumnHead } from '../../../table/SortingHead';
import { RequestLine } from './RequestLine';
import type { Column, RequestRow, Sorting } from './rows';
import { Table } from './table-styles';

const COLUMNS: ColumnHead<Column>[] = [
  { column: 'number', label: '#', name: 'Order' },
  { column: 'address', label: 'Address' },
  { column: 'status', label: 'Status' },
  { column: 'type', label: 'Type' },
  { column: 'size', label: 'Size' },
  { column: 'time', label: 'Time' },
];

interface RequestTableProps {
  rows: RequestRow[];
  visitStart: number;
  sorting: Sorting;
  onSort: (sorting: Sorting) => void;
}

export function RequestTable({
  rows,
  visitStart,
  sorting,
  onSort,
}: RequestTableProps): ReactElement {
  return (
    <Table aria-label="Requests">
      <SortingHead columns={COLUMNS} sorting={sorting} onSort={onSort} />
      <tbody>
        {rows.map((row) => (
          <RequestLine key={row.number} row={row} visitStart={visitStart} />
        ))}
      </tbody>
    </Table>
  );
}
