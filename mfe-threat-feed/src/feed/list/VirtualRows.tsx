import type { ListedDomain } from '@phishdown/contract';
import { VisuallyHidden } from '@phishdown/sdk';
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { useCallback, useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { moveBetweenRows } from './arrow-keys';

const ROW_HEIGHT_PX = 57;
/** How many rows before the end the next page is asked for. */
const LOOK_AHEAD = 20;

const Rows = styled.ul`
  position: relative;
  > li {
    position: absolute;
    inset-inline: 0;
  }
`;

interface VirtualRowsProps {
  domains: ListedDomain[];
  /** Of the whole list, loaded or not; -1 when it is not known. */
  size: number;
  scroller: HTMLElement | null;
  onNearEnd?: () => Promise<unknown>;
  children: (item: ListedDomain, isTabStop: boolean) => ReactNode;
}

/** Renders only the rows in view, and those around the one that has the focus. */
export function VirtualRows(props: VirtualRowsProps): ReactElement {
  const { domains, size, scroller, onNearEnd, children } = props;
  const hintId = useId();
  const [focused, setFocused] = useState<string>();
  const tabStop = Math.max(
    domains.findIndex(({ domain }) => domain === focused),
    0,
  );

  // eslint-disable-next-line react-hooks/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: domains.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT_PX,
    getItemKey: useCallback((index: number) => domains[index]?.domain ?? index, [domains]),
    overscan: 8,
    rangeExtractor: useCallback(
      (range: Range) => {
        const kept = [tabStop - 1, tabStop, tabStop + 1].filter((i) => i >= 0 && i < range.count);
        return [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b);
      },
      [tabStop],
    ),
  });
  const rows = virtualizer.getVirtualItems();

  const isNearEnd = (virtualizer.range?.endIndex ?? -Infinity) >= domains.length - LOOK_AHEAD;
  useEffect(() => {
    if (isNearEnd) void onNearEnd?.();
  }, [isNearEnd, onNearEnd, domains.length]);

  return (
    <>
      <VisuallyHidden id={hintId}>Up and Down arrows move between domains.</VisuallyHidden>
      <Rows
        aria-label="Listed domains"
        aria-describedby={hintId}
        style={{ height: virtualizer.getTotalSize() }}
      >
        {rows.map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={size}
            style={{ top: start }}
            onFocus={() => setFocused(String(key))}
            onKeyDown={moveBetweenRows}
          >
            {children(domains[index]!, index === tabStop)}
          </li>
        ))}
      </Rows>
    </>
  );
}
