import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { CellButton } from './CellButton';

export interface ColumnHead<Column> {
  column: Column;
  label: string;
  /** For screen readers, where the label is a sign. */
  name?: string;
}

export interface SortedBy<Column> {
  column: Column;
  isDescending: boolean;
}

interface SortingHeadProps<Column> {
  columns: ColumnHead<Column>[];
  sorting: SortedBy<Column>;
  onSort: (sorting: SortedBy<Column>) => void;
}

export function SortingHead<Column extends string>({
  columns,
  sorting,
  onSort,
}: SortingHeadProps<Column>): ReactElement {
  const direction = sorting.isDescending ? 'descending' : 'ascending';
  const Arrow = sorting.isDescending ? ArrowDown : ArrowUp;
  return (
    <thead>
      <tr>
        {columns.map(({ column, label, name }) => {
          const isSorted = column === sorting.column;
          return (
            <th key={column} scope="col" aria-sort={isSorted ? direction : undefined}>
              <CellButton
                aria-label={name}
                onClick={() => onSort({ column, isDescending: isSorted && !sorting.isDescending })}
              >
                {label} {isSorted ? <Arrow size={12} /> : <ChevronsUpDown size={12} />}
              </CellButton>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
