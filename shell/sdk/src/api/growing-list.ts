import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { useApi } from '../host/context';
import type { ReplySchema } from './client';

export interface ListPage<Item> {
  items: Item[];
  nextCursor: string | null;
}

export type GrowingListQuery<Page> = UseInfiniteQueryResult<InfiniteData<Page>>;

interface GrowingListOptions<Page> {
  key: unknown[];
  /** A route that takes `q` and `cursor`. */
  path: string;
  q: string;
  schema: ReplySchema<Page>;
  staleTime: number;
  /** For a filter that applies as it is typed: the last list stays until the next arrives. */
  keepsPrevious?: boolean;
}

/** The pages of a list that have been asked for so far. */
export function useGrowingList<Page extends ListPage<unknown>>(
  options: GrowingListOptions<Page>,
): GrowingListQuery<Page> {
  const { key, path, q, schema, staleTime, keepsPrevious } = options;
  const api = useApi();
  return useInfiniteQuery({
    queryKey: [...key, q],
    queryFn({ pageParam: cursor, signal }) {
      const query = new URLSearchParams({ q, ...(cursor && { cursor }) });
      return api.get(`${path}?${query}`, schema, { signal });
    },
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
    staleTime,
  });
}
