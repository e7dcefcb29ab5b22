import type { BatchItem } from '@phishdown/contract';
import type { Tone } from '@phishdown/sdk';
import { Ban, CircleX, Hourglass, ScanSearch, type LucideIcon } from 'lucide-react';
import { wordingOf } from '../report/verdict/wording';

/** A row's verdict or, while it has none, its state. In the order of the filters. */
export const OUTCOMES = {
  malicious: wordingOf({ verdict: 'malicious' }),
  suspicious: wordingOf({ verdict: 'suspicious' }),
  inconclusive: wordingOf({ verdict: 'inconclusive' }),
  clean: wordingOf({ verdict: 'clean' }),
  failed: { pill: 'Failed', tone: 'neutral', Icon: CircleX },
  scanning: { pill: 'Scanning', tone: 'accent', Icon: ScanSearch },
  waiting: { pill: 'Waiting', tone: 'neutral', Icon: Hourglass },
  cancelled: { pill: 'Cancelled', tone: 'neutral', Icon: Ban },
  unknown: wordingOf({ verdict: 'unknown' }),
} satisfies Record<string, { pill: string; tone: Tone; Icon: LucideIcon }>;

export type Outcome = keyof typeof OUTCOMES;

export const OUTCOME_NAMES = Object.keys(OUTCOMES) as Outcome[];

export function outcomeOf({ state, verdict }: BatchItem): Outcome {
  return state === 'completed' ? (verdict ?? 'unknown') : state;
}
