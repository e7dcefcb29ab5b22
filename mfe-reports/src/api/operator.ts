import { hasStatus, useApi, type ReplySchema } from '@phishdown/sdk';
import {
  notifyManager,
  useQuery,
  useQueryClient,
  type QueryState,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useCallback, useSyncExternalStore } from 'react';

export const OPERATOR_PATH = '/api/operator';
export const OPERATOR_KEY = ['reports', 'operator'];
const REFRESH_MS = 30_000;

function isWorthRepeating({ data, error }: QueryState): boolean {
  // Each request with a key that is no longer right would count as a guess.
  const isRefused = hasStatus(error, 401) || hasStatus(error, 429);
  const neverExisted = !data && hasStatus(error, 404);
  return !isRefused && !neverExisted;
}

export function useOperatorQuery<Reply>(
  path: string,
  schema: ReplySchema<Reply>,
  everyMs = REFRESH_MS,
): UseQueryResult<Reply> {
  const api = useApi();
  return useQuery({
    queryKey: [...OPERATOR_KEY, path],
    queryFn: () => api.get(OPERATOR_PATH + path, schema),
    staleTime: 0,
    refetchInterval: ({ state }) => isWorthRepeating(state) && everyMs,
  });
}

/** Why something on screen could not be refreshed. An outage fails them all, and needs one warning. */
export function useRefreshFailure(): { error: Error | null; retry: () => Promise<void> } {
  const queryClient = useQueryClient();
  const cache = queryClient.getQueryCache();
  const shown = { queryKey: OPERATOR_KEY, type: 'active' } as const;
  const error = useSyncExternalStore(
    useCallback(
      (onChange: () => void) => cache.subscribe(notifyManager.batchCalls(onChange)),
      [cache],
    ),
    () => cache.findAll(shown).find(({ state }) => state.data && state.error)?.state.error ?? null,
  );
  return { error, retry: () => queryClient.refetchQueries(shown) };
}
