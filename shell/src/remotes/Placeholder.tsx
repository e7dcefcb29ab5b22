import { color, fontSize, Spinner } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

const unseen = keyframes`
  from { opacity: 0; }
`;

const Frame = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.625rem;
  min-height: 24rem;
  color: ${color.muted};
  font-size: ${fontSize.sm};
  /* Most loads end before a spinner would be of any use. */
  animation: ${unseen} 0.3s 0.4s backwards;
`;

/** `settling` tells the page that this part is about to change its height. */
export function Placeholder({ settling = false }: { settling?: boolean }): ReactElement {
  return (
    <Frame role="status" aria-busy={settling}>
      <Spinner /> Loading…
    </Frame>
  );
}
