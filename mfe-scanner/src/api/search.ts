import {
  factsSchema,
  hostHistorySchema,
  searchResultsSchema,
  searchSummarySchema,
  suggestionsSchema,
  type Facts,
  type HostHistory,
  type SearchField,
  type SearchResults,
  type SearchSummary,
  type Suggestions,
} from '@phishdown/contract';
import {
  saveFile,
  useApi,
  useGrowingList,
  withAccessKey,
  type GrowingListQuery,
  type ScanRef,
} from '@phishdown/sdk';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const KEY = ['scanner', 'search'];
/** Long enough to read a report and come back to the same list. */
const FRESH_MS = 30_000;
/** A scan's facts are written a moment after it completes. */
const FACTS_WAIT = { everyMs: 1500, times: 10 };

export function useSearchResults(q: string): GrowingListQuery<SearchResults> {
  return useGrowingList({
    key: [...KEY, 'results'],
    path: '/api/search',
    q,
    schema: searchResultsSchema,
    staleTime: FRESH_MS,
  });
}

export function useSearchSummary(q: string): UseQueryResult<SearchSummary> {
  const api = useApi();
  return useQuery({
    queryKey: [...KEY, 'summary', q],
    queryFn: ({ signal }) =>
      api.get(`/api/search/summary?${new URLSearchParams({ q })}`, searchSummarySchema, { signal }),
    staleTime: FRESH_MS,
  });
}

/** Gives the function that runs a search anew, from its first page. */
export function useSearchAgain(): (q: string) => void {
  const queryClient = useQueryClient();
  return (q) => {
    queryClient.removeQueries({ queryKey: [...KEY, 'summary', q] });
    void queryClient.resetQueries({ queryKey: [...KEY, 'results', q] });
  };
}

export function useSuggestions(
  field: SearchField | null,
  prefix: string,
): UseQueryResult<Suggestions> {
  const api = useApi();
  const path = `/api/search/suggestions?${new URLSearchParams({ field: field ?? '', prefix })}`;
  return useQuery({
    queryKey: [...KEY, 'suggestions', field, prefix],
    queryFn: ({ signal }) => api.get(path, suggestionsSchema, { signal }),
    enabled: field !== null,
    placeholderData: keepPreviousData,
    staleTime: FRESH_MS,
  });
}

/** Fetched rather than linked to, so that a refusal can be explained. */
export function useCsvDownload(): UseMutationResult<void, Error, string> {
  const api = useApi();
  return useMutation({
    mutationFn: async (q) =>
      saveFile(await api.file(`/api/search.csv?${new URLSearchParams({ q })}`), 'scans.csv'),
  });
}

export function useFacts({ id, accessKey }: ScanRef, enabled: boolean): UseQueryResult<Facts> {
  const api = useApi();
  const path = withAccessKey(`/api/scan/${id}/facts`, accessKey);
  return useQuery({
    queryKey: [...KEY, 'facts', id, accessKey],
    queryFn: ({ signal }) => api.get(path, factsSchema, { signal }),
    enabled,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.items.length === 0 &&
      state.dataUpdateCount + state.errorUpdateCount < FACTS_WAIT.times &&
      FACTS_WAIT.everyMs,
  });
}

export function useHostHistory(host: string): UseQueryResult<HostHistory> {
  const api = useApi();
  return useQuery({
    queryKey: [...KEY, 'host', host],
    queryFn: ({ signal }) =>
      api.get(`/api/hosts/${encodeURIComponent(host)}`, hostHistorySchema, { signal }),
    staleTime: 0,
  });
}
