import type { ApiKey } from '@phishdown/contract';
import { color, fontSize, media, VisuallyHidden } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { KeyRow } from './KeyRow';

/** On a narrow screen each row is a block, and each cell carries its own label. */
const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: ${fontSize.sm};
  font-variant-numeric: tabular-nums;
  th,
  td {
    padding: 0;
    text-align: left;
  }
  th {
    font-weight: 600;
  }
  thead {
    display: none;
    color: ${color.muted};
  }
  tbody tr {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem 1rem;
    + tr {
      margin-top: 1rem;
      padding-top: 1rem;
      border-top: 1px solid ${color.line};
    }
    > th,
    > td:last-child {
      grid-column: 1 / -1;
    }
  }
  tr[data-revoked='true'] {
    color: ${color.muted};
  }
  td[data-label]::before {
    content: attr(data-label);
    display: block;
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }

  ${media.tablet} {
    thead {
      display: table-header-group;
    }
    thead th {
      padding-top: 0;
    }
    tbody tr {
      display: table-row;
      border-top: 1px solid ${color.line};
    }
    th,
    td {
      padding: 0.75rem 1.5rem 0.75rem 0;
    }
    tr > :last-child {
      padding-right: 0;
      text-align: right;
    }
    tbody tr:last-child > * {
      padding-bottom: 0;
    }
    td[data-label]::before {
      content: none;
    }
  }
`;

interface KeyTableProps {
  keys: ApiKey[];
  now: number;
  onRevoke: (key: ApiKey) => void;
}

export function KeyTable({ keys, now, onRevoke }: KeyTableProps): ReactElement {
  return (
    <Table aria-label="Keys">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Role</th>
          <th scope="col">Scans today</th>
          <th scope="col">Made by</th>
          <th scope="col">Last used</th>
          <th scope="col">
            <VisuallyHidden>Revocation</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {keys.map((key) => (
          <KeyRow key={key.id} apiKey={key} now={now} onRevoke={() => onRevoke(key)} />
        ))}
      </tbody>
    </Table>
  );
}
