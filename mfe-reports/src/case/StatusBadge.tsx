import type { Report } from '@phishdown/contract';
import { Badge } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { STATUS_TONES } from './labels';

export function StatusBadge({ status }: Pick<Report, 'status'>): ReactElement {
  return <Badge $tone={STATUS_TONES[status]}>{status.toUpperCase()}</Badge>;
}
