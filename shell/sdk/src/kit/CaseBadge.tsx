import type { Report } from '@phishdown/contract';
import type { ReactElement } from 'react';
import type { Tone } from '../theme/tone';
import { Badge } from './Badge';

export const STATUS_TONES: Record<Report['status'], Tone> = {
  pending: 'yellow',
  submitted: 'purple',
  processing: 'blue',
  completed: 'green',
  rejected: 'red',
  unknown: 'neutral',
};

export function CaseBadge({ status }: Pick<Report, 'status'>): ReactElement {
  return <Badge $tone={STATUS_TONES[status]}>{status.toUpperCase()}</Badge>;
}
