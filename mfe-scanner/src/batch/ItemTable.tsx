import type { BatchItem } from '@phishdown/contract';
import { Address, Badge, color, fontSize, links, Muted, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { GridTable } from '../table/GridTable';
import { SortingHead, type ColumnHead, type SortedBy } from '../table/SortingHead';
import { outcomeOf, OUTCOMES } from './outcomes';
import type { Column } from './rows';
import { TrackingLink } from './TrackingLink';

const COLUMNS: ColumnHead<Column>[] = [
  { column: 'line', label: '#', name: 'Line' },
  { column: 'link', label: 'Link' },
  { column: 'verdict', label: 'Verdict' },
  { column: 'score', label: 'Score' },
  { column: 'report', label: 'Report' },
];

const Table = styled(GridTable)`
  tr {
    grid-template-columns: 2.75rem minmax(0, 1fr) 10rem 4.5rem 8.5rem;
    align-items: baseline;
    gap: 0.25rem 0.75rem;
    padding-block: 0.5rem;
  }
  th,
  td:first-child {
    color: ${color.muted};
  }
  a {
    display: block;
    width: fit-content;
    line-height: 1.5rem;
    white-space: nowrap;
  }
  @media (max-width: 819px) {
    thead tr {
      display: flex;
      justify-content: space-between;
      gap: 0;
      font-size: ${fontSize.xs};
    }
    tbody tr {
      grid-template-columns: auto auto minmax(0, 1fr);
      padding-block: 0.75rem;
    }
    td:first-child {
      grid-area: 1 / 3;
      text-align: right;
      &::before {
        content: '#';
      }
    }
    td:nth-child(3) {
      grid-area: 1 / 1;
    }
    td:nth-child(4) {
      grid-area: 1 / 2;
    }
    td:nth-child(2),
    td:last-child {
      grid-column: 1 / -1;
    }
    td:last-child {
      display: flex;
      flex-wrap: wrap;
      column-gap: 1rem;
    }
  }
`;

function ItemRow({ item }: { item: BatchItem }): ReactElement {
  const { line, url, host, summary, score, scanId, accessKey, reportId } = item;
  const { pill, tone, Icon } = OUTCOMES[outcomeOf(item)];
  // A zero would look like safety on a page that was not seen.
  const hasScore = item.verdict === 'inconclusive' ? !!score : score !== null;
  return (
    <tr>
      <td>{line}</td>
      <td>
        <Address url={url} host={host} />
        {summary && (
          <Muted>
            <Untrusted>{summary}</Untrusted>
          </Muted>
        )}
      </td>
      <td>
        <Badge $tone={tone}>
          {pill} <Icon size={13} />
        </Badge>
      </td>
      <td>{hasScore && `${score}/100`}</td>
      <td>
        <Link to={links.scan({ id: scanId, accessKey })}>Scan #{scanId}</Link>
        {reportId && <TrackingLink reportId={reportId} accessKey={accessKey} />}
      </td>
    </tr>
  );
}

interface ItemTableProps {
  rows: BatchItem[];
  sorting: SortedBy<Column>;
  onSort: (sorting: SortedBy<Column>) => void;
}

export function ItemTable({ rows, sorting, onSort }: ItemTableProps): ReactElement {
  return (
    <Table aria-label="Links">
      <SortingHead columns={COLUMNS} sorting={sorting} onSort={onSort} />
      <tbody>
        {rows.map((item) => (
          <ItemRow key={item.scanId} item={item} />
        ))}
      </tbody>
    </Table>
  );
}
