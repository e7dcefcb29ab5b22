import { styled } from 'styled-components';

/** A picture, and the text that goes with it. */
export const Beside = styled.div`
  display: flex;
  align-items: center;
  gap: 0.875rem;
  min-width: 0;
`;
