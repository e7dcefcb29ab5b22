import type { ReactElement } from 'react';
import { color } from '../theme/tokens';

/** A fish hook, caught inside a shield. */
export function Logo({ size }: { size: number }): ReactElement {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path
        d="M16 1.5 28.5 6v9.5c0 7-5 12.3-12.5 15-7.5-2.7-12.5-8-12.5-15V6z"
        fill={color.accent}
      />
      <g
        fill="none"
        stroke={color.onAccent}
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <circle cx="19" cy="9.5" r="1.8" />
        <path d="M19 11.5V19a4 4 0 0 1-8 0v-3.5l2.6 2.4" />
      </g>
    </svg>
  );
}
