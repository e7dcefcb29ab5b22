import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, fontSize } from '../theme/tokens';
import { Row } from './layout';
import { Spinner } from './Spinner';

const Frame = styled(Row)`
  margin-block: auto;
  padding: 1rem;
  color: ${color.muted};
  font-size: ${fontSize.sm};
`;

export function Loading(): ReactElement {
  return (
    <Frame role="status" $justify="center">
      <Spinner /> Loading…
    </Frame>
  );
}
