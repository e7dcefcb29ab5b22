import { color, fontSize } from '@phishdown/sdk';
import { styled } from 'styled-components';
import { GridTable } from '../../../table/GridTable';

export const Table = styled(GridTable)`
  tr {
    grid-template-columns: 3rem minmax(0, 1fr) 5.5rem 6.5rem 5.5rem 5.5rem;
    align-items: center;
    column-gap: 0.5rem;
    padding-block: 0.25rem;
  }
  th,
  td {
    color: ${color.muted};
    overflow-wrap: anywhere;
  }
  tr > :nth-child(n + 5) {
    text-align: right;
  }
  td[colspan] {
    grid-column: 1 / -1;
    padding: 0.5rem 0 0.75rem;
    color: ${color.text};
  }
  @media (max-width: 819px) {
    font-size: ${fontSize.xs};
    tr {
      grid-template-columns: 2.25rem 1fr 1.15fr 1fr 1fr;
      column-gap: 0.25rem;
    }
    tr > :first-child:not([colspan]) {
      grid-row: span 2;
      align-self: start;
      line-height: 1.75rem;
    }
    tr > :nth-child(2) {
      grid-column: 2 / -1;
    }
  }
`;
