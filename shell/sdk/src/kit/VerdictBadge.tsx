import type { Verdict } from '@phishdown/contract';
import type { ReactElement } from 'react';
import type { Tone } from '../theme/tone';
import { Badge } from './Badge';

type ShownVerdict = Verdict | 'unknown';

export const VERDICT_LOOKS: Record<ShownVerdict, { pill: string; tone: Tone }> = {
  malicious: { pill: 'Threat Detected', tone: 'red' },
  suspicious: { pill: 'Suspicious', tone: 'yellow' },
  inconclusive: { pill: 'Could Not Assess', tone: 'neutral' },
  clean: { pill: 'Site Clean', tone: 'green' },
  unknown: { pill: 'UNKNOWN', tone: 'neutral' },
};

interface VerdictBadgeProps {
  verdict: ShownVerdict | null;
  score?: number | null;
}

export function VerdictBadge({ verdict, score = null }: VerdictBadgeProps): ReactElement {
  const { pill, tone } = VERDICT_LOOKS[verdict ?? 'unknown'];
  // Beside a page that was not seen, "0/100" would read as safe.
  const hasScore = score !== null && (score > 0 || verdict !== 'inconclusive');
  return (
    <Badge $tone={tone}>
      {pill}
      {hasScore && ` · ${score}/100`}
    </Badge>
  );
}
