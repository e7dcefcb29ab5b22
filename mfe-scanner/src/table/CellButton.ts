import { color } from '@phishdown/sdk';
import { styled } from 'styled-components';

export const CellButton = styled.button`
  display: inline-flex;
  align-items: center;
  gap: 0.25rem;
  max-width: 100%;
  min-width: 1.5rem;
  min-height: 1.75rem;
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
  vertical-align: middle;
  cursor: pointer;
  &:hover {
    color: ${color.accent};
  }
`;
