import { statsSchema, threatFeedSchema, type Detection, type Stats } from '@phishdown/contract';
import { THREAT_FEED_KEY, useApi } from '@phishdown/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const STATS_REFRESH_MS = 30_000;
const DETECTIONS_REFRESH_MS = 10_000;

export function useStats(): UseQueryResult<Stats> {
  const api = useApi();
  return useQuery({
    queryKey: [THREAT_FEED_KEY, 'stats'],
    queryFn: () => api.get('/api/stats', statsSchema),
    refetchInterval: STATS_REFRESH_MS,
    // A visitor who comes back from a scan expects to see it counted.
    staleTime: 0,
  });
}

export function useDetections(): UseQueryResult<Detection[]> {
  const api = useApi();
  return useQuery({
    queryKey: [THREAT_FEED_KEY, 'detections'],
    queryFn: () => api.get('/api/threat-feed', threatFeedSchema),
    refetchInterval: DETECTIONS_REFRESH_MS,
    staleTime: 0,
  });
}
