import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from './log';
import { isAfterPoolEnded } from './queue-pool';
import { isOurOutage, Shift, type ShiftOptions } from './shift';

const RESTART_MS = 1000;

const underWay = new Set<Shift>();

/** Works off `tasks` until the returned function is called. A shift ends in an outage, and another starts after it. */
export async function runJobs(options: ShiftOptions): Promise<() => Promise<void>> {
  const { log, isFit } = options;
  let shift: Shift | null = null;
  let isWanted = true;

  async function startIfFit(): Promise<void> {
    if (isFit && !(await isFit())) return;
    const next = new Shift(options);
    await next.start();
    shift = next;
    underWay.add(next);
    if (!isWanted) await next.stop();
  }

  async function finishShift(): Promise<void> {
    if (!shift) return;
    await shift.ended;
    underWay.delete(shift);
    await shift.handBack();
    shift = null;
  }

  async function supervise(): Promise<void> {
    do {
      try {
        if (isWanted && !shift) await startIfFit();
        await finishShift();
      } catch (err) {
        log.warn({ err }, 'The job runner is waiting for Postgres');
      }
      if (isWanted) await sleep(RESTART_MS);
    } while (isWanted);
  }

  await startIfFit();
  const supervising = supervise();
  return async () => {
    isWanted = false;
    await shift?.stop();
    await supervising;
  };
}

/**
 * The queue does not await the write that ends a job, so its failure during an outage would end the
 * process. That job stays locked, and the heartbeat frees it.
 */
export function surviveOutages(log: Logger): void {
  process.on('unhandledRejection', (err) => {
    if (!isOurOutage(err) && !isAfterPoolEnded(err)) throw err;
    log.warn({ err }, 'Postgres could not record that a job had ended');
    for (const shift of underWay) shift.doubt();
  });
}
