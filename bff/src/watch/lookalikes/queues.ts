// The watch's jobs, and how each is queued.
import type { Database } from '@phishdown/db';
import { enqueue } from '../../platform/jobs';

export interface Alert {
  lookalikeId: number;
  channel: 'email' | 'telegram';
  address: string;
}

declare module '../../scans/purpose' {
  interface ScanPurposes {
    lookalike: { lookalikeId: number };
  }
}

declare global {
  namespace GraphileWorker {
    interface Tasks {
      tend_watch: object;
      sweep_brand: { brandId: number };
      check_lookalikes: object;
      order_lookalike_scans: object;
      note_lookalike_scan: { lookalikeId: number; scanId: number };
      send_lookalike_alert: Alert;
    }
  }
}

/** In one queue, these jobs take one place of one worker, and all workers together keep to the rate of look-ups. */
const LOOKING = { maxAttempts: 3, queue: 'watch-lookups' };

export function queueSweep(db: Database, brandId: number): Promise<void> {
  return enqueue(db, 'sweep_brand', { brandId }, { ...LOOKING, key: `sweep_brand:${brandId}` });
}

export function queueChecks(db: Database): Promise<void> {
  return enqueue(db, 'check_lookalikes', {}, { ...LOOKING, key: 'check_lookalikes' });
}

export function queueOrders(db: Database): Promise<void> {
  const options = { maxAttempts: 3, queue: 'watch-orders', key: 'order_lookalike_scans' };
  return enqueue(db, 'order_lookalike_scans', {}, options);
}

export function queueAlert(db: Database, alert: Alert, delayMs = 0): Promise<void> {
  return enqueue(db, 'send_lookalike_alert', alert, { maxAttempts: 12, delayMs });
}
