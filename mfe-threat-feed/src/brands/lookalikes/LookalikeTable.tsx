import type { Lookalike } from '@phishdown/contract';
import { color, fontSize, media, VisuallyHidden } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { LookalikeRow } from './LookalikeRow';

/** On a narrow screen each row is a block, and each cell carries its own label. */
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
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.625rem 1rem;
    padding-block: 1rem;
    border-top: 1px solid ${color.line};
    > th,
    > td:nth-last-child(-n + 2) {
      grid-column: 1 / -1;
    }
  }
  td[data-label]::before {
    content: attr(data-label);
    display: block;
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }

  ${media.desktop} {
    thead {
      display: table-header-group;
    }
    thead th {
      font-weight: 600;
    }
    tbody tr {
      display: table-row;
    }
    th,
    td {
      padding: 0.625rem 1rem 0.625rem 0;
    }
    td[data-label='State'],
    td[data-label='Age'] {
      white-space: nowrap;
    }
    tr > :last-child {
      padding-right: 0;
      > div {
        flex-wrap: nowrap;
        justify-content: flex-end;
        white-space: nowrap;
      }
    }
    td[data-label]::before {
      content: none;
    }
  }
`;

interface LookalikeTableProps {
  brandId: number;
  items: Lookalike[];
  now: number;
}

export function LookalikeTable({ brandId, items, now }: LookalikeTableProps): ReactElement {
  return (
    <Table aria-label="Look-alikes">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">State</th>
          <th scope="col">Age</th>
          <th scope="col">Mail servers</th>
          <th scope="col">
            <VisuallyHidden>Actions</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <LookalikeRow key={item.id} brandId={brandId} item={item} now={now} />
        ))}
      </tbody>
    </Table>
  );
}
