import {
  batchesSchema,
  batchReportSchema,
  batchSchema,
  type Batch,
  type BatchReport,
  type BatchReportRequest,
  type BatchSummary,
} from '@phishdown/contract';
import { THREAT_FEED_KEY, useApi, withAccessKey } from '@phishdown/sdk';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isMissing } from './scan';

const POLL_MS = 2000;
/** Each poll brings every row, so a large batch is asked less often. */
const POLL_MS_PER_ROW = 2;
const LIST_POLL_MS = 5000;

export interface BatchRef {
  id: number;
  accessKey?: string;
}

export function batchPath({ id, accessKey }: BatchRef, ending = ''): string {
  return withAccessKey(`/api/batches/${id}${ending}`, accessKey);
}

function batchKey({ id, accessKey }: BatchRef): unknown[] {
  return ['scanner', 'batch', id, accessKey];
}

export function isRunning({ finished, total }: BatchSummary): boolean {
  return finished < total;
}

/** A batch, polled until it has finished, and for as long as the server does not answer. */
export function useBatch(batchRef: BatchRef): UseQueryResult<Batch> {
  const api = useApi();
  return useQuery({
    queryKey: batchKey(batchRef),
    queryFn: ({ signal }) => api.get(batchPath(batchRef), batchSchema, { signal }),
    staleTime: 0,
    refetchInterval: ({ state: { data, error } }) => {
      if (isMissing(error) || (data && !error && !isRunning(data))) return false;
      return POLL_MS + (data?.total ?? 0) * POLL_MS_PER_ROW;
    },
  });
}

export function useBatches(
  offset: number,
): UseQueryResult<{ total: number; items: BatchSummary[] }> {
  const api = useApi();
  return useQuery({
    queryKey: ['scanner', 'batches', offset],
    queryFn: ({ signal }) => api.get(`/api/batches?offset=${offset}`, batchesSchema, { signal }),
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !!state.data?.items.some(isRunning) && LIST_POLL_MS,
  });
}

export function useCancelBatch(batchRef: BatchRef): UseMutationResult<Batch, Error, void> {
  const api = useApi();
  const queryClient = useQueryClient();
  const queryKey = batchKey(batchRef);
  return useMutation({
    mutationFn: () => api.post(batchPath(batchRef, '/cancel'), batchSchema, {}),
    async onSuccess(batch) {
      // A poll that is under way would bring the waiting rows back.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, batch);
    },
  });
}

export function useReportBatch(
  batchRef: BatchRef,
): UseMutationResult<BatchReport, Error, BatchReportRequest> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (request: BatchReportRequest) =>
      api.post(batchPath(batchRef, '/report'), batchReportSchema, request),
    // A request that broke off may have filed some reports.
    onSettled() {
      void queryClient.invalidateQueries({ queryKey: batchKey(batchRef) });
      void queryClient.invalidateQueries({ queryKey: [THREAT_FEED_KEY] });
    },
  });
}
