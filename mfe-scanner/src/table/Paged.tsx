import { Pager } from '@phishdown/sdk';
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
  const turn = (offset: number): void => setTurned({ page: offset / size, resetOn });
  return (
    <>
      {children(start, Math.min(start + size, total))}
      <Pager offset={start} size={size} total={total} noun={noun} onMove={turn} />
    </>
  );
}
