import { styled } from 'styled-components';
import { color, radius } from '../theme/tokens';

/** Holds the place of a line of text that is still loading. */
export const Skeleton = styled.span<{ $width: string }>`
  display: inline-block;
  width: ${({ $width }) => $width};
  max-width: 100%;
  height: 0.8em;
  border-radius: ${radius.sm};
  background: ${color.line};
`;
