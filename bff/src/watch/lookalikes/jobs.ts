import type { TaskHandlers } from '../../platform/jobs';
import { subscribeTask } from '../../scans/events';
import { sendAlert } from './alerts';
import { checkDue } from './check';
import { noteScan } from './note-scan';
import { orderScans } from './order-scans';
import { queueChecks, queueOrders } from './queues';
import type { WatchServices } from './services';
import { startDueSweeps, sweepSlice } from './sweep';

export const WATCH_CRONTAB = '*/5 * * * * tend_watch ?max=1&jobKey=tend_watch';

export const LOOKALIKE_SUBSCRIPTIONS = [
  subscribeTask('note_lookalike_scan', { maxAttempts: 25 }, ({ purpose, scanId }) =>
    purpose?.kind === 'lookalike' ? { lookalikeId: purpose.lookalikeId, scanId } : null,
  ),
];

export function lookalikeTasks(
  services: WatchServices,
): TaskHandlers<
  | 'tend_watch'
  | 'sweep_brand'
  | 'check_lookalikes'
  | 'order_lookalike_scans'
  | 'note_lookalike_scan'
  | 'send_lookalike_alert'
> {
  const { db } = services;
  return {
    async tend_watch() {
      await startDueSweeps(db);
      await queueChecks(db);
      await queueOrders(db);
    },
    sweep_brand: ({ brandId }, { abortSignal }) => sweepSlice(services, brandId, abortSignal),
    check_lookalikes: (_payload, { abortSignal }) => checkDue(services, abortSignal),
    order_lookalike_scans: () => orderScans(services),
    note_lookalike_scan: ({ lookalikeId, scanId }) => noteScan(db, lookalikeId, scanId),
    send_lookalike_alert: (alert) => sendAlert(services, alert),
  };
}
