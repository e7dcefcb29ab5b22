import { appealSchema, type Appeal, type AppealRequest } from '@phishdown/contract';
import { THREAT_FEED_KEY, useApi, type ApiClient } from '@phishdown/sdk';
import {
  useMutation,
  useQueryClient,
  type UseMutationResult,
  type UseQueryOptions,
} from '@tanstack/react-query';

const REFRESH_MS = 30_000;

const appealKey = (appealId: string): unknown[] => [THREAT_FEED_KEY, 'appeal', appealId];

/** An appeal, followed until it is decided. */
export function appealQuery(api: ApiClient, appealId: string): UseQueryOptions<Appeal> {
  return {
    queryKey: appealKey(appealId),
    queryFn: () => api.get(`/api/appeal/${appealId}`, appealSchema),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'pending' && REFRESH_MS,
  };
}

export function useFileAppeal(): UseMutationResult<Appeal, Error, AppealRequest> {
  const api = useApi();
  return useMutation({ mutationFn: (request) => api.post('/api/appeal', appealSchema, request) });
}

export function useCheckProof(appealId: string): UseMutationResult<Appeal, Error, void> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => api.post(`/api/appeal/${appealId}/proof`, appealSchema, {}),
    onSuccess: (appeal) => queryClient.setQueryData(appealKey(appealId), appeal),
  });
}
