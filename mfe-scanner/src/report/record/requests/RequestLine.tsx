import { color, formatBytes, formatNumber, Mono } from '@phishdown/sdk';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { CellButton } from '../../../table/CellButton';
import { RequestDetails } from './RequestDetails';
import type { RequestRow } from './rows';

/** More than fits on a line. A screen reader would read all of a `data:` URL. */
const MAX_PATH_LENGTH = 120;

/** The host wraps, and only the path is cut. */
const Target = styled(Mono)`
  display: flex;
  flex-wrap: wrap;
  min-width: 0;
  b {
    color: ${color.text};
    font-weight: 400;
  }
  span {
    flex: 1 1 5rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const Opener = styled(CellButton)`
  width: 100%;
  ${Target} {
    flex: 1;
  }
`;

function statusOf({ status, error }: RequestRow): string {
  return String(status ?? (error ? 'Failed' : 'No answer'));
}

interface RequestLineProps {
  row: RequestRow;
  visitStart: number;
}

export function RequestLine({ row, visitStart }: RequestLineProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { number, method, host, rest, type, bytes, durationMs } = row;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <>
      <tr>
        <td>{number}</td>
        <td>
          <Opener aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Chevron size={14} />
            <Target>
              <b>{method === 'GET' ? host : `${method} ${host}`}</b>
              <span>{rest.slice(0, MAX_PATH_LENGTH)}</span>
            </Target>
          </Opener>
        </td>
        <td>{statusOf(row)}</td>
        <td>{type}</td>
        <td>{bytes === null ? '–' : formatBytes(bytes)}</td>
        <td>{durationMs === null ? '–' : `${formatNumber(durationMs)} ms`}</td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={6}>
            <RequestDetails row={row} visitStart={visitStart} />
          </td>
        </tr>
      )}
    </>
  );
}
