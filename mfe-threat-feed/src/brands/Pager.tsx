import { Button, formatNumber, Muted, Row } from '@phishdown/sdk';
import type { ReactElement } from 'react';

interface PagerProps {
  offset: number;
  size: number;
  total: number;
  onMove: (offset: number) => void;
}

export function Pager({ offset, size, total, onMove }: PagerProps): ReactElement | null {
  if (offset === 0 && total <= size) return null;
  const end = Math.min(total, offset + size);
  return (
    <Row $justify="flex-end">
      <Muted>
        {formatNumber(Math.min(offset + 1, end))} to {formatNumber(end)} of {formatNumber(total)}
      </Muted>
      <Button $size="sm" disabled={offset === 0} onClick={() => onMove(Math.max(0, offset - size))}>
        Previous
      </Button>
      <Button $size="sm" disabled={end >= total} onClick={() => onMove(end)}>
        Next
      </Button>
    </Row>
  );
}
