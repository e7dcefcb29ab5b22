import { setTimeout as sleep } from 'node:timers/promises';
import { openPool } from '@phishdown/db';
import type { Logger } from './log';

type QueuePool = ReturnType<typeof openPool>;

const LAST_WRITES_MS = 2000;
const CHECK_MS = 10;

/**
 * A pool that the queue makes for itself loses its error listener before its connections have closed. If Postgres
 * stopped in between, the process would end.
 */
export function openQueuePool(url: string, connections: number, log: Logger): QueuePool {
  return openPool(url, connections, ({ message }) =>
    log.warn(`A connection of the job queue broke: ${message}`),
  );
}

/** The queue does not await the write that ends a job. An ending pool would drop it, and the job would run again. */
export async function endQueuePool(pool: QueuePool): Promise<void> {
  const giveUpAt = Date.now() + LAST_WRITES_MS;
  const isBusy = (): boolean => pool.waitingCount > 0 || pool.idleCount < pool.totalCount;
  do await sleep(CHECK_MS);
  while (isBusy() && Date.now() < giveUpAt);
  // A frozen Postgres would keep this waiting.
  void pool.end();
}

/** In an outage the queue tries that write again, perhaps after its pool has ended. pg gives this error no code. */
export function isAfterPoolEnded(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith('Cannot use a pool after calling end');
}
