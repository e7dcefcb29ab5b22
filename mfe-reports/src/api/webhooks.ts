import { deliveriesSchema, webhooksSchema, type Delivery, type Webhook } from '@phishdown/contract';
import { useApi, type ReplySchema } from '@phishdown/sdk';
import {
  useMutation,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { OPERATOR_KEY, OPERATOR_PATH, useOperatorQuery } from './operator';

/** Whoever has sent a test is waiting to see how it went. */
const REFRESH_MS = 3000;

export function useWebhooks(): UseQueryResult<{ items: Webhook[] }> {
  return useOperatorQuery('/webhooks', webhooksSchema, REFRESH_MS);
}

export function useDeliveries(
  webhookId: number,
  status: string,
  offset: number,
): UseQueryResult<{ total: number; items: Delivery[] }> {
  const path = `/webhooks/${webhookId}/deliveries?status=${status}&offset=${offset}`;
  return useOperatorQuery(path, deliveriesSchema, REFRESH_MS);
}

/** The reply may hold a secret, so it is not cached, and does not wait for the lists. */
export function useWebhookAction<Reply>(
  path: string,
  schema: ReplySchema<Reply>,
): UseMutationResult<Reply, Error, object> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) => api.post(OPERATOR_PATH + path, schema, body),
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: OPERATOR_KEY }),
    gcTime: 0,
  });
}
