import { color, fontSize, toneColor, type Tone } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

/** Three quarters of a circle, open at the bottom. */
const ARC = 'M18.9 81.1a44 44 0 1 1 62.2 0';

const fill = keyframes`
  from { stroke-dasharray: 0 200; }
`;

const Dial = styled.div<{ $tone: Tone }>`
  display: grid;
  place-items: center;
  width: clamp(5.25rem, 14vw, 9.5rem);
  line-height: 1.1;
  text-align: center;
  > * {
    grid-area: 1 / 1;
  }
  path {
    fill: none;
    stroke: color-mix(in srgb, ${color.muted} 22%, transparent);
    stroke-linecap: round;
    stroke-width: 7;
  }
  path + path {
    stroke: ${({ $tone }) => toneColor($tone)};
    animation: ${fill} 0.7s ease-out;
  }
  b {
    display: block;
    color: ${({ $tone }) => toneColor($tone)};
    font-size: clamp(1.625rem, 4.4vw, 3rem);
    letter-spacing: -0.04em;
  }
  span {
    color: ${color.muted};
    font-size: ${fontSize.xs};
  }
`;

export function ScoreDial({ score, tone }: { score: number; tone: Tone }): ReactElement {
  return (
    <Dial $tone={tone} role="img" aria-label={`Malicious score: ${score} out of 100`}>
      <svg viewBox="0 0 100 100" width="100%">
        <path d={ARC} />
        {score > 0 && <path d={ARC} pathLength={100} strokeDasharray={`${score} 200`} />}
      </svg>
      <span>
        <b>{score}</b>/100
      </span>
    </Dial>
  );
}
