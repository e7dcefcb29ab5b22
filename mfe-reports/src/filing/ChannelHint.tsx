import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

/** Both texts take up room from the start, so the form stays put when the server answers. */
const Layers = styled.span`
  display: grid;
  > * {
    grid-area: 1 / 1;
  }
`;

interface ChannelHintProps {
  /** Undefined until the server has answered. */
  isOn?: boolean;
  whenOn: ReactNode;
  whenOff: ReactNode;
}

export function ChannelHint({ isOn, whenOn, whenOff }: ChannelHintProps): ReactElement {
  return (
    <Layers>
      <span style={{ visibility: isOn === true ? 'visible' : 'hidden' }}>{whenOn}</span>
      <span style={{ visibility: isOn === false ? 'visible' : 'hidden' }}>{whenOff}</span>
    </Layers>
  );
}
