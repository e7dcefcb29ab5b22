import { color, fontSize } from '@phishdown/sdk';
import { styled } from 'styled-components';

/** Each row is a grid, so that on a phone an address can take a line of its own. */
export const GridTable = styled.table`
  font-size: ${fontSize.sm};
  font-variant-numeric: tabular-nums;
  &,
  thead,
  tbody {
    display: block;
  }
  tr {
    display: grid;
    border-bottom: 1px solid ${color.line};
  }
  th,
  td {
    min-width: 0;
    padding: 0;
    text-align: left;
  }
`;
