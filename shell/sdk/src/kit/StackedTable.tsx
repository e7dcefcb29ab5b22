import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize, media } from '../theme/tokens';
import { VisuallyHidden } from './text';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: ${fontSize.sm};
  th,
  td {
    padding: 0;
    font-weight: 400;
    text-align: left;
  }
  thead {
    display: none;
    color: ${color.muted};
  }
  tbody tr {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.75rem 1rem;
    + tr {
      margin-top: 1rem;
      padding-top: 1rem;
      border-top: 1px solid ${color.line};
    }
    > th,
    > td[data-wide],
    > td:last-child {
      grid-column: 1 / -1;
    }
  }
  td[data-label]::before {
    content: attr(data-label);
    display: block;
    margin-bottom: 0.125rem;
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }

  ${media.desktop} {
    thead {
      display: table-header-group;
    }
    thead th {
      padding-top: 0;
      font-weight: 600;
    }
    tbody tr {
      display: table-row;
      border-top: 1px solid ${color.line};
    }
    th,
    td {
      padding: 0.75rem 1rem 0.75rem 0;
    }
    td[data-wide] {
      min-width: 14.5rem;
    }
    td[data-short] {
      white-space: nowrap;
    }
    tr > :last-child {
      padding-right: 0;
      text-align: right;
      white-space: nowrap;
      > div {
        flex-wrap: nowrap;
        justify-content: flex-end;
      }
    }
    tbody tr:last-child > * {
      padding-bottom: 0;
    }
    td[data-label]::before {
      content: none;
    }
  }
`;

interface StackedTableProps {
  label: string;
  /** Without the last column, which holds each row's actions. */
  columns: string[];
  children: ReactNode;
}

/**
 * On a narrow screen each row is a block, and each cell shows its `data-label`. A cell with
 * `data-wide` takes a whole line there, and more room elsewhere. One with `data-short` does
 * not wrap on a wide screen.
 */
export function StackedTable({ label, columns, children }: StackedTableProps): ReactElement {
  return (
    <Table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          <th scope="col">
            <VisuallyHidden>Actions</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </Table>
  );
}
