import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '../theme/tokens';
import { toneColor, type Tone } from '../theme/tone';

const Track = styled.div<{ $tone: Tone }>`
  height: 6px;
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${color.line};
  div {
    height: 100%;
    border-radius: inherit;
    background: ${({ $tone }) => toneColor($tone)};
    transition: transform 0.6s ease-out;
  }
`;

interface MeterProps {
  label: string;
  percent: number;
  /** `progressbar` for work under way, `meter` for an amount. */
  role?: 'meter' | 'progressbar';
  tone?: Tone;
}

export function Meter({
  label,
  percent,
  role = 'meter',
  tone = 'accent',
}: MeterProps): ReactElement {
  return (
    <Track role={role} aria-label={label} aria-valuenow={Math.round(percent)} $tone={tone}>
      <div style={{ transform: `translateX(${percent - 100}%)` }} />
    </Track>
  );
}
