import { threatLevelOf, type ThreatLevel } from '@phishdown/contract';
import { TINT_PERCENT } from './palettes';
import { color } from './tokens';

/** All but `neutral` and `accent` are kept for threat and status. */
export type Tone = 'neutral' | 'accent' | 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple';

export function toneColor(tone: Tone): string {
  return tone === 'neutral' ? color.muted : color[tone];
}

/** A background on which text of the same tone stays readable. */
export function toneTint(tone: Tone): string {
  return `color-mix(in srgb, ${toneColor(tone)} ${TINT_PERCENT}%, ${color.surface})`;
}

export function toneLine(tone: Tone): string {
  return `color-mix(in srgb, ${toneColor(tone)} 32%, ${color.surface})`;
}

/** The declarations of a tinted box with a matching edge. */
export function tinted(tone: Tone): string {
  return `background: ${toneTint(tone)}; border: 1px solid ${toneLine(tone)};`;
}

export const LEVEL_TONES: Record<ThreatLevel | 'unknown', Tone> = {
  critical: 'red',
  high: 'orange',
  medium: 'yellow',
  low: 'green',
  unknown: 'neutral',
};

export function scoreTone(score: number): Tone {
  return LEVEL_TONES[threatLevelOf(score)];
}
