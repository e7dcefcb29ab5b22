import { appealSchema, type Appeal, type AppealRequest } from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const REFRESH_MS = 30_000;

const appealKey = (appealId: string | null): unknown[] => ['threatFeed', 'appeal', appealId];

/** An appeal, followed until it is decided. Without an ID, nothing is asked. */
export function useAppeal(appealId: string | null): UseQueryResult<Appeal> {
  const api = useApi();
  return useQuery({
    queryKey: appealKey(appealId),
    queryFn: () => api.get(`/api/appeal/${appealId}`, appealSchema),
    enabled: appealId !== null,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'pending' && REFRESH_MS,
  });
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
