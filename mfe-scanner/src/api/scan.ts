import { scanProgressSchema, scanSchema, type Scan } from '@phishdown/contract';
import {
  ConnectionError,
  hasStatus,
  useApi,
  withAccessKey,
  type ScanPageProps,
  type ScanRef,
} from '@phishdown/sdk';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

const FRESH_MS = 5 * 60_000;
/** How long after it completes a scan may still be placed in a campaign. */
const GROUPING_MS = 20_000;
const RETRIES = 3;
/** The library's default would keep a visitor waiting seven seconds for "Scan Not Found". */
const FIRST_RETRY_MS = 200;

function scanKey({ id, accessKey }: ScanRef): unknown[] {
  return ['scanner', 'scan', id, accessKey];
}

export function parseScanRef({ scanId = '', accessKey }: ScanPageProps): ScanRef | null {
  const id = Number(scanId);
  return /^\d+$/.test(scanId) && Number.isSafeInteger(id) ? { id, accessKey } : null;
}

export function isMissing(error: Error | null): boolean {
  return hasStatus(error, 404);
}

function mayJoinCampaign({ status, campaignId, completedAt }: Scan): boolean {
  if (status !== 'completed' || campaignId !== null || !completedAt) return false;
  return Math.abs(Date.now() - Date.parse(completedAt)) < GROUPING_MS;
}

function canChange(scan: Scan): boolean {
  return (
    scan.status === 'pending' ||
    scan.sources.some(({ outcome }) => outcome === 'running') ||
    mayJoinCampaign(scan)
  );
}

/** Follows a pending scan's events, which end the wait sooner than the next poll would. */
function useScanEvents({ id, accessKey }: ScanRef, isPending: boolean): void {
  const api = useApi();
  const queryClient = useQueryClient();
  useEffect(() => {
    if (!isPending) return;
    const queryKey = scanKey({ id, accessKey });
    const url = api.url(withAccessKey(`/api/scan/${id}/events`, accessKey));
    const events = new EventSource(url, { withCredentials: true });
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const { status, stage, queue } = scanProgressSchema.parse(JSON.parse(data));
      queryClient.setQueryData<Scan>(queryKey, (scan) =>
        scan?.status === 'pending' ? { ...scan, stage, queue } : scan,
      );
      if (status === 'pending') return;
      events.close();
      void queryClient.invalidateQueries({ queryKey });
    };
    return () => events.close();
  }, [api, queryClient, id, accessKey, isPending]);
}

interface Polling {
  everyMs: number;
  /** Keeps asking though the server has not answered once. */
  untilAnswered?: boolean;
}

interface FollowedScan {
  scan: Scan | undefined;
  error: Error | null;
  isConnectionLost: boolean;
  refetch: () => Promise<unknown>;
}

/** A query with no data forgets its error while it tries again, which would make a warning blink. */
function useIsConnectionLost(error: Error | null, isFetching: boolean): boolean {
  const [wasLost, setWasLost] = useState(false);
  const isLost = isFetching ? wasLost : error instanceof ConnectionError;
  if (isLost !== wasLost) setWasLost(isLost);
  return isLost;
}

/** A scan, polled for as long as it can still change or the server is out of reach. */
export function useScan(
  scanRef: ScanRef,
  { everyMs, untilAnswered = false }: Polling,
): FollowedScan {
  const api = useApi();
  const path = withAccessKey(`/api/scan/${scanRef.id}`, scanRef.accessKey);
  const {
    data: scan,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: scanKey(scanRef),
    queryFn: ({ signal }) => api.get(path, scanSchema, { signal }),
    staleTime: FRESH_MS,
    retry: RETRIES,
    retryDelay: (attempt) => FIRST_RETRY_MS * 2 ** attempt,
    refetchInterval: ({ state }) => {
      if (state.error instanceof ConnectionError) return everyMs;
      return (
        !isMissing(state.error) && (state.data ? canChange(state.data) : untilAnswered) && everyMs
      );
    },
  });
  useScanEvents(scanRef, scan?.status === 'pending');
  return { scan, error, isConnectionLost: useIsConnectionLost(error, isFetching), refetch };
}
