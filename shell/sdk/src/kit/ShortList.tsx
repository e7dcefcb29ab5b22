import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button';
import { useIsPrinting } from './printing';

interface ShortListProps<Item> {
  items: Item[];
  limit: number;
  /** Plural, for the button: "Show all 40 hosts". */
  noun: string;
  children: (shown: Item[]) => ReactNode;
}

/** Shows the first items of a list whose length a scanned page decides, and the rest on request. */
export function ShortList<Item>({
  items,
  limit,
  noun,
  children,
}: ShortListProps<Item>): ReactElement {
  const [expanded, setExpanded] = useState(false);
  const isPrinting = useIsPrinting();
  return (
    <>
      {children(expanded || isPrinting ? items : items.slice(0, limit))}
      {items.length > limit && (
        <Button
          $size="sm"
          data-screen-only
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? `Show fewer ${noun}` : `Show all ${items.length} ${noun}`}
        </Button>
      )}
    </>
  );
}
