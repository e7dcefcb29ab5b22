import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '../theme/tokens';

const Track = styled.div`
  height: 6px;
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${color.line};
  div {
    height: 100%;
    border-radius: inherit;
    background: ${color.accent};
    transition: transform 0.6s ease-out;
  }
`;

interface MeterProps {
  label: string;
  percent: number;
  /** `progressbar` for work under way, `meter` for an amount. */
  role?: 'meter' | 'progressbar';
}

export function Meter({ label, percent, role = 'meter' }: MeterProps): ReactElement {
  return (
    <Track role={role} aria-label={label} aria-valuenow={Math.round(percent)}>
      <div style={{ transform: `translateX(${percent - 100}%)` }} />
    </Track>
  );
}
