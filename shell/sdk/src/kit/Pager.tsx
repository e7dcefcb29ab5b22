import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '../numbers';
import { Button } from './Button';
import { Row } from './layout';
import { Muted } from './text';

interface PagerProps {
  offset: number;
  size: number;
  total: number;
  /** Plural: "1–25 of 1,500 requests". */
  noun: string;
  onMove: (offset: number) => void;
}

export function Pager({ offset, size, total, noun, onMove }: PagerProps): ReactElement | null {
  if (offset === 0 && total <= size) return null;
  const end = Math.min(offset + size, total);
  const last = Math.max(Math.ceil(total / size) - 1, 0) * size;
  const turns = [
    { label: 'First', Icon: ChevronFirst, to: 0 },
    { label: 'Previous', Icon: ChevronLeft, to: Math.max(offset - size, 0) },
    { label: 'Next', Icon: ChevronRight, to: Math.min(offset + size, last) },
    { label: 'Last', Icon: ChevronLast, to: last },
  ];
  return (
    <Row $justify="space-between">
      <Muted aria-live="polite">
        {formatNumber(Math.min(offset + 1, end))}–{formatNumber(end)} of {formatNumber(total)}{' '}
        {noun}
      </Muted>
      <Row $gap={1}>
        {turns.map(({ label, Icon, to }) => (
          <Button
            key={label}
            $size="sm"
            aria-label={`${label} ${noun}`}
            title={`${label} ${noun}`}
            // Unlike `disabled`, this leaves the focus on the button that reached the end.
            aria-disabled={to === offset}
            onClick={() => to !== offset && onMove(to)}
          >
            <Icon size={16} />
          </Button>
        ))}
      </Row>
    </Row>
  );
}
