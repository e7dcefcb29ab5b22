// Sends the deliveries that are due. They are not jobs, because a receiver that hangs would hold a runner's place.
import { setMaxListeners } from 'node:events';
import type { Database } from '@phishdown/db';
import { within } from '../../platform/deadline';
import type { Guard } from '../../platform/egress/guard';
import type { Logger } from '../../platform/log';
import { claimDue, recordTry, type ClaimedDelivery } from './deliveries';
import { send, SEND_LIMIT_MS } from './send';

/** Each hook has places of its own, so none can take another's. */
const PLACES_OF_A_HOOK = 10;
const LEASE_MS = SEND_LIMIT_MS + 5000;
const POLL_MS = 500;

interface CourierServices {
  db: Database;
  log: Logger;
  newGuard(this: void): Guard;
}

/** Any number of workers may run this. It ends once `stopped` has aborted and its tries are recorded. */
export async function runCourier(
  { db, log, newGuard }: CourierServices,
  stopped: AbortSignal,
): Promise<void> {
  const underWay = new Map<ClaimedDelivery, Promise<void>>();
  let wake = (): void => {};
  // Every try listens for the stop.
  setMaxListeners(0, stopped);
  stopped.addEventListener('abort', () => wake());

  async function deliver(delivery: ClaimedDelivery): Promise<void> {
    await recordTry(db, delivery, await send(newGuard(), delivery, stopped)).catch((err: unknown) =>
      log.warn({ err }, "A webhook's try could not be recorded, so it will be repeated"),
    );
    underWay.delete(delivery);
    wake();
  }

  async function claim(): Promise<ClaimedDelivery[]> {
    const busyHookIds = [...underWay.keys()].map(({ webhook_id }) => webhook_id);
    return claimDue(db, { each: PLACES_OF_A_HOOK, busyHookIds, leaseMs: LEASE_MS });
  }

  let isFailing = false;
  while (!stopped.aborted) {
    const woken = new Promise<void>((resolve) => (wake = resolve));
    try {
      for (const delivery of await claim()) underWay.set(delivery, deliver(delivery));
      isFailing = false;
    } catch (err) {
      if (!isFailing) log.warn({ err }, 'Webhooks are waiting for Postgres');
      isFailing = true;
    }
    await within(POLL_MS, woken);
  }
  await Promise.all(underWay.values());
}
