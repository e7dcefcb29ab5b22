import { setTimeout as sleep } from 'node:timers/promises';
import {
  batchAcceptedSchema,
  batchSchema,
  MAX_BATCH_LINKS,
  scanAcceptedSchema,
  scanSchema,
  type ScanAccepted,
} from '@phishdown/contract';
import type { RunEnd, ScanRun } from './order';
import type { ServerClient } from './server-client';

const POLL_MS = { scan: 300, batch: 1000 };

/** Has a running installation do the scans. An interruption cancels those that have not started. */
export async function scanOnServer(run: ScanRun, server: ServerClient): Promise<RunEnd> {
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  try {
    if (run.links.length === 1) await followScan(run, server, signal);
    else
      for (let at = 0; at < run.links.length; at += MAX_BATCH_LINKS)
        await followBatch(
          { ...run, links: run.links.slice(at, at + MAX_BATCH_LINKS) },
          server,
          signal,
        );
    return 'finished';
  } catch (error) {
    if (signal.aborted) return 'interrupted';
    throw error;
  } finally {
    await server.close();
  }
}

async function followScan(
  { links: [url], choices, onEnd }: ScanRun,
  server: ServerClient,
  signal: AbortSignal,
): Promise<void> {
  let scan = await server.post('/api/scan', scanAcceptedSchema, { ...choices, url });
  while (scan.status === 'pending') {
    await sleep(POLL_MS.scan, undefined, { signal });
    scan = await fetchScan(server, scan.id, scan.accessKey, signal);
  }
  onEnd(scan);
}

async function followBatch(
  { links, choices, onEnd, onBatch }: ScanRun,
  server: ServerClient,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const { id, accessKey, total } = await server.post('/api/batches', batchAcceptedSchema, {
    ...choices,
    urls: links,
  });
  onBatch(`${server.url}/batches/${id}?key=${accessKey}`);
  const told = new Set<number>();
  try {
    while (told.size < total) {
      await sleep(POLL_MS.batch, undefined, { signal });
      const { items } = await server.get(
        `/api/batches/${id}?key=${accessKey}`,
        batchSchema,
        signal,
      );
      for (const { scanId, state, accessKey: scanKey } of items) {
        if (told.has(scanId) || state === 'waiting' || state === 'scanning') continue;
        onEnd(await fetchScan(server, scanId, scanKey, signal));
        told.add(scanId);
      }
    }
  } finally {
    if (signal.aborted)
      await server.post(`/api/batches/${id}/cancel?key=${accessKey}`, batchSchema, {});
  }
}

async function fetchScan(
  server: ServerClient,
  id: number,
  accessKey: string | undefined,
  signal: AbortSignal,
): Promise<ScanAccepted> {
  return {
    ...(await server.get(`/api/scan/${id}?key=${accessKey ?? ''}`, scanSchema, signal)),
    accessKey,
  };
}
