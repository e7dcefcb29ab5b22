import {
  reportAcceptedSchema,
  reportSchema,
  type Report,
  type ReportAccepted,
  type ReportRequest,
} from '@phishdown/contract';
import { THREAT_FEED_KEY, useApi, withAccessKey, type ApiClient } from '@phishdown/sdk';
import {
  useMutation,
  useQueryClient,
  type UseMutationResult,
  type UseQueryOptions,
} from '@tanstack/react-query';

/** A new report is verified and sent within moments. The quick pace is a third of the rate limit. */
const QUICK = { everyMs: 3000, forMs: 2 * 60_000 };
const SLOW_MS = 30_000;

function pollInterval(report: Report | undefined): number | false {
  if (!report || report.status === 'rejected') return false;
  // The visitor's clock may be behind the server's.
  const age = Math.abs(Date.now() - Date.parse(report.createdAt));
  return age < QUICK.forMs ? QUICK.everyMs : SLOW_MS;
}

/** A report, followed for as long as it can change. */
export function reportQuery(
  api: ApiClient,
  reportId: string,
  accessKey?: string,
): UseQueryOptions<Report> {
  return {
    queryKey: ['reports', 'report', reportId, accessKey],
    queryFn: () => api.get(withAccessKey(`/api/report/${reportId}`, accessKey), reportSchema),
    staleTime: 0,
    refetchInterval: ({ state }) => pollInterval(state.data),
  };
}

export function useFileReport(): UseMutationResult<ReportAccepted, Error, ReportRequest> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (request) => api.post('/api/report', reportAcceptedSchema, request),
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: [THREAT_FEED_KEY] }),
  });
}
