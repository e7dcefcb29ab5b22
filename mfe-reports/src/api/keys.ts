import {
  apiKeySchema,
  apiKeysSchema,
  newApiKeySchema,
  type ApiKey,
  type KeyRequest,
  type NewApiKey,
} from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import {
  useMutation,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { OPERATOR_KEY, OPERATOR_PATH, useOperatorQuery } from './operator';

export function useKeys(): UseQueryResult<{ items: ApiKey[] }> {
  return useOperatorQuery('/keys', apiKeysSchema);
}

export function useMakeKey(): UseMutationResult<NewApiKey, Error, KeyRequest> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (request) => api.post(`${OPERATOR_PATH}/keys`, newApiKeySchema, request),
    // The key is shown only once, so it does not wait for the list.
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: OPERATOR_KEY }),
    gcTime: 0,
  });
}

export function useRevokeKey(id: number): UseMutationResult<ApiKey, Error, void> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => api.post(`${OPERATOR_PATH}/keys/${id}/revoke`, apiKeySchema, {}),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: OPERATOR_KEY }),
  });
}
