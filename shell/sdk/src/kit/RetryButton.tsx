import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './Button';

export interface RetryProps {
  onRetry: () => Promise<unknown>;
}

export function RetryButton({ onRetry }: RetryProps): ReactElement {
  return (
    <Button $size="sm" data-screen-only onClick={() => void onRetry()}>
      <RotateCw size={15} /> Retry
    </Button>
  );
}
