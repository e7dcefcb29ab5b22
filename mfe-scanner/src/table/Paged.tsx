import { Button, formatNumber, Muted, Row } from '@phishdown/sdk';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

interface PagedProps {
  total: number;
  size: number;
  /** Plural: "1–25 of 1,500 requests". */
  noun: string;
  /** The pages start again from the first when this changes. */
  resetOn?: unknown;
  children: (start: number, end: number) => ReactNode;
}

/** Shows one stretch at a time of something whose length a scanned page or a file decides. */
export function Paged({ total, size, noun, resetOn, children }: PagedProps): ReactElement {
  const [turned, setTurned] = useState({ page: 0, resetOn });
  const last = Math.max(Math.ceil(total / size) - 1, 0);
  // A live list may shrink under the reader.
  const page = turned.resetOn === resetOn ? Math.min(turned.page, last) : 0;
  const start = page * size;
  const end = Math.min(start + size, total);
  const turns = [
    { label: 'First', Icon: ChevronFirst, to: 0 },
    { label: 'Previous', Icon: ChevronLeft, to: Math.max(page - 1, 0) },
    { label: 'Next', Icon: ChevronRight, to: Math.min(page + 1, last) },
    { label: 'Last', Icon: ChevronLast, to: last },
  ];
  return (
    <>
      {children(start, end)}
      {last > 0 && (
        <Row $justify="space-between">
          <Muted aria-live="polite">
            {formatNumber(start + 1)}–{formatNumber(end)} of {formatNumber(total)} {noun}
          </Muted>
          <Row $gap={1}>
            {turns.map(({ label, Icon, to }) => (
              <Button
                key={label}
                $size="sm"
                aria-label={`${label} ${noun}`}
                title={`${label} ${noun}`}
                // Unlike `disabled`, this leaves the focus on the button that reached the end.
                aria-disabled={to === page}
                onClick={() => setTurned({ page: to, resetOn })}
              >
                <Icon size={16} />
              </Button>
            ))}
          </Row>
        </Row>
      )}
    </>
  );
}
