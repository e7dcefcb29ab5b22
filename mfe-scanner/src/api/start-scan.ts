import { startedScanSchema, type ScanRequest, type StartedScan } from '@phishdown/contract';
import { ApiError, links, useApi, useHost } from '@phishdown/sdk';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { SCANNER_INFO_KEY } from './scanner-info';

const REDIRECT_DELAY_MS = 600;

export interface ScanRefusal {
  isInvalidUrl: boolean;
  message: string;
}

export interface ScanStarter {
  start: (request: ScanRequest) => void;
  /** True from the request until the page has changed. */
  isStarting: boolean;
  refusal: ScanRefusal | null;
}

class EmptyUrlError extends Error {}

function refusalOf(error: Error): ScanRefusal {
  if (error instanceof EmptyUrlError) return { isInvalidUrl: true, message: '' };
  if (error instanceof ApiError && error.code === 'invalid_url') {
    return { isInvalidUrl: true, message: error.detail };
  }
  return { isInvalidUrl: false, message: error.message || 'Scan failed' };
}

/** Starts a scan, says how that went in a toast, and moves on to the loading screen. */
export function useStartScan(onStart?: (url: string) => void): ScanStarter {
  const api = useApi();
  const { toast } = useHost();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  // A button is disabled only by the next render, which a second click can beat.
  const isUnderWay = useRef(false);

  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (request: ScanRequest): Promise<StartedScan> => {
      if (!request.url.trim()) throw new EmptyUrlError();
      return api.post('/api/scan', startedScanSchema, request);
    },
    onSuccess: (scan) => {
      toast({ title: 'Scan Started', description: `Scan #${scan.id} initiated.` });
      onStart?.(scan.url);
    },
    onError: (cause) => {
      isUnderWay.current = false;
      const { isInvalidUrl, message } = refusalOf(cause);
      const text = isInvalidUrl
        ? { title: 'Invalid URL', description: 'Enter a valid URL.' }
        : { title: 'Scan Failed', description: message };
      toast({ ...text, variant: 'destructive' });
    },
    onSettled: () => void queryClient.invalidateQueries({ queryKey: SCANNER_INFO_KEY }),
  });

  useEffect(() => {
    if (!data) return;
    const timer = setTimeout(() => void navigate(links.scanStarted(data)), REDIRECT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [data, navigate]);

  function start(request: ScanRequest): void {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    mutate(request);
  }

  return { start, isStarting: isPending || !!data, refusal: error && refusalOf(error) };
}
