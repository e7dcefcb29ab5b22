import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { GrowingListQuery, ListPage } from '../api/growing-list';
import { Button } from './Button';
import { DividedList } from './layout';
import { Spinner } from './Spinner';
import { StaleWarning } from './StaleWarning';

interface GrowingListProps<Item> {
  query: GrowingListQuery<ListPage<Item>>;
  /** Plural, for the button: "Show more scans". */
  noun: string;
  children: (item: Item) => ReactNode;
}

/** A list that grows by a page on request, and takes the keyboard to the first new item. */
export function GrowingList<Item extends { id: number }>({
  query,
  noun,
  children,
}: GrowingListProps<Item>): ReactElement {
  const { data, error, hasNextPage, isFetchingNextPage, isFetchNextPageError } = query;
  // An item that moves between two requests comes on both pages.
  const items = new Map(data?.pages.flatMap((page) => page.items).map((item) => [item.id, item]));
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef<number | null>(null);

  useEffect(() => {
    if (firstNew.current === null) return;
    list.current?.children[firstNew.current]?.querySelector<HTMLElement>('a, input')?.focus();
    firstNew.current = null;
  }, [data]);

  function grow(): Promise<unknown> {
    firstNew.current = items.size;
    return query.fetchNextPage({ cancelRefetch: false });
  }

  return (
    <>
      {!isFetchNextPageError && <StaleWarning error={error} onRetry={query.refetch} />}
      <DividedList ref={list}>
        {[...items].map(([id, item]) => (
          <li key={id}>{children(item)}</li>
        ))}
      </DividedList>
      {isFetchNextPageError && (
        <StaleWarning title={`Could not load more ${noun}`} error={error} onRetry={grow} />
      )}
      {hasNextPage && !isFetchNextPageError && (
        <Button
          type="button"
          $size="sm"
          data-screen-only
          aria-disabled={isFetchingNextPage}
          onClick={() => void grow()}
        >
          {isFetchingNextPage && <Spinner />} Show more {noun}
        </Button>
      )}
    </>
  );
}
