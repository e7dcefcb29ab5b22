import { domainsPageSchema, type DomainsPage, type ListedDomain } from '@phishdown/contract';
import { THREAT_FEED_KEY, useApi } from '@phishdown/sdk';
import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMemo } from 'react';
import { domainsPath, FEED_REFRESH_MS } from './domains-path';

const PAGE_SIZE = 100;

/** It names its filter, because it stays on screen while the next filter's page loads. */
export interface FirstPage extends DomainsPage {
  filter: string;
}

/** The only page that is polled, so a refresh costs one request however many are loaded. */
export function useFirstPage(filter: string): UseQueryResult<FirstPage> {
  const api = useApi();
  return useQuery({
    queryKey: [THREAT_FEED_KEY, 'firstPage', filter],
    queryFn: async ({ signal }) => ({
      ...(await api.get(domainsPath(filter, PAGE_SIZE), domainsPageSchema, { signal })),
      filter,
    }),
    placeholderData: keepPreviousData,
    refetchInterval: FEED_REFRESH_MS,
    gcTime: 0,
  });
}

interface LoadedDomains {
  domains: ListedDomain[];
  hasMore: boolean;
  isLoading: boolean;
  error: Error | null;
  loadMore: () => Promise<unknown>;
}

/** The domains of a first page, and of as many pages after it as have been asked for. */
export function useDomainsFrom(first: FirstPage): LoadedDomains {
  const api = useApi();
  const { data, hasNextPage, isFetching, error, fetchNextPage } = useInfiniteQuery({
    queryKey: [THREAT_FEED_KEY, 'laterPages', first.filter, first.updatedAt, first.nextCursor],
    queryFn: ({ pageParam, signal }) =>
      api.get(domainsPath(first.filter, PAGE_SIZE, pageParam), domainsPageSchema, { signal }),
    initialPageParam: first.nextCursor,
    getNextPageParam: (page) => page.nextCursor,
    enabled: false,
    gcTime: 0,
  });
  const domains = useMemo(() => {
    const items = [first, ...(data?.pages ?? [])].flatMap((page) => page.items);
    // An import between two requests can put a domain on two pages.
    return [...new Map(items.map((item) => [item.domain, item])).values()];
  }, [first, data]);
  return {
    domains,
    hasMore: data ? hasNextPage : first.nextCursor !== null,
    isLoading: isFetching,
    error,
    loadMore: fetchNextPage,
  };
}
