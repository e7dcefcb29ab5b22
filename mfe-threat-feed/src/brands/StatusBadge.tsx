import type { BrandSummary } from '@phishdown/contract';
import { Badge, Spinner } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export function StatusBadge({ status }: Pick<BrandSummary, 'status'>): ReactElement | null {
  if (status === 'ready') return <Badge $tone="green">Learned</Badge>;
  if (status === 'failed') return <Badge $tone="yellow">Could not learn</Badge>;
  if (status === 'unknown') return null;
  return (
    <Badge $tone="blue">
      <Spinner /> Learning
    </Badge>
  );
}
