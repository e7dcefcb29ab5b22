import {
  batchAcceptedSchema,
  linksIn,
  MAX_BATCH_NAME_LENGTH,
  type BatchRequest,
  type FoundLink,
  type ScanOptions,
} from '@phishdown/contract';
import { formatCount, links, useApi, useHost } from '@phishdown/sdk';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { SCANNER_INFO_KEY } from '../api/scanner-info';
import { useStartScan } from '../api/start-scan';
import { asWritten } from '../as-written';
import type { Findings } from './read';

interface Starter {
  start: (chosen: FoundLink[], options: ScanOptions) => void;
  isStarting: boolean;
  refusal: string | undefined;
}

/** A wrapped link that was pasted alone is sent as it was, so that its report can name the wrapper. */
function textToScan(link: FoundLink, { pasted, links: all }: Findings): string {
  const [wrapper] = link.wrappers;
  if (!wrapper || pasted === null || all.length > 1) return asWritten(link);
  const isWrapped = (text: string): boolean =>
    !/\s/.test(text) && text.split(/[/?]/)[2] === wrapper.host;
  return linksIn(pasted).find(isWrapped) ?? asWritten(link);
}

function nameOf({ fileName, mails }: Findings): string | undefined {
  return (fileName ?? mails[0]?.subject)?.slice(0, MAX_BATCH_NAME_LENGTH);
}

/** Starts an ordinary scan for one link and a batch for more, and moves on to its page. */
export function useStart(findings: Findings, onScanStart: (url: string) => void): Starter {
  const api = useApi();
  const { toast } = useHost();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const scan = useStartScan(onScanStart);
  // A button is disabled only by the next render, which a second click can beat.
  const isUnderWay = useRef(false);
  const batch = useMutation({
    mutationFn: (request: BatchRequest) => api.post('/api/batches', batchAcceptedSchema, request),
    // This runs even if the form has gone, since the key comes only this once.
    onSuccess: ({ id, accessKey, total }) => {
      toast({ title: 'Batch Started', description: `Scanning ${formatCount(total, 'link')}.` });
      void navigate(links.batch(id, accessKey));
    },
    onError: () => (isUnderWay.current = false),
    onSettled: () => void queryClient.invalidateQueries({ queryKey: SCANNER_INFO_KEY }),
  });

  function start(chosen: FoundLink[], options: ScanOptions): void {
    const [first] = chosen;
    if (!first || isUnderWay.current) return;
    const { userAgent, referrer, visibility, location } = options;
    const choices = { userAgent, referrer, visibility, location };
    if (chosen.length === 1) {
      batch.reset();
      scan.start({ url: textToScan(first, findings), ...choices });
      return;
    }
    isUnderWay.current = true;
    batch.mutate({ urls: chosen.map(asWritten), name: nameOf(findings), ...choices });
  }

  return {
    start,
    isStarting: scan.isStarting || batch.isPending || batch.isSuccess,
    refusal: batch.isIdle ? scan.refusal?.message : batch.error?.message,
  };
}
