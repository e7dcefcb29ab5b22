import { createApiClient, type ApiClient, type ReplySchema } from '@phishdown/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';

export const OPERATOR_PATH = '/api/operator';
export const OPERATOR_KEY = ['reports', 'operator'];
const REFRESH_MS = 30_000;

export function createOperatorClient(apiBase: string, token: string): ApiClient {
  return createApiClient(apiBase, { Authorization: `Bearer ${token}` });
}

export const OperatorContext = createContext<ApiClient | null>(null);

export function useOperatorApi(): ApiClient {
  const api = useContext(OperatorContext);
  if (!api) throw new Error('useOperatorApi needs a signed-in operator.');
  return api;
}

export function useOperatorQuery<Reply>(
  path: string,
  schema: ReplySchema<Reply>,
  everyMs = REFRESH_MS,
): UseQueryResult<Reply> {
  const api = useOperatorApi();
  return useQuery({
    queryKey: [...OPERATOR_KEY, path],
    queryFn: () => api.get(OPERATOR_PATH + path, schema),
    staleTime: 0,
    // Each request with a token that is no longer right would count as a guess.
    refetchInterval: ({ state }) => !state.error && everyMs,
  });
}

export function useScreenshot(caseId: number, sha256: string): UseQueryResult<Blob> {
  const api = useOperatorApi();
  return useQuery({
    queryKey: [...OPERATOR_KEY, 'screenshot', caseId, sha256],
    queryFn: () => api.blob(`${OPERATOR_PATH}/cases/${caseId}/screenshot`),
    staleTime: 'static',
  });
}
