import { color, fontSize, Row, Spinner } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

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
