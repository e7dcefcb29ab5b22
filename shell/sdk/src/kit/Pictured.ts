import { styled } from 'styled-components';
import { fontSize, media } from '../theme/tokens';

/** Three children: a picture, a heading beside it, and details that take a phone's whole width. */
export const Pictured = styled.div<{ $pictureWidth: string }>`
  display: grid;
  grid-template: 'picture head' 'rest rest' / 5.5rem minmax(0, 1fr);
  align-items: start;
  gap: 0.375rem 0.875rem;
  font-size: ${fontSize.sm};
  > :first-child {
    grid-area: picture;
  }
  > :last-child {
    grid-area: rest;
  }
  ${media.tablet} {
    grid-template-areas: 'picture head' 'picture rest';
    grid-template-rows: auto 1fr;
    grid-template-columns: ${({ $pictureWidth }) => $pictureWidth} minmax(0, 1fr);
  }
`;
