import type { TaskHandlers } from '../../platform/jobs';
import { endOfScanFor, subscribeTask, type EndedScan } from '../../scans/events';
import { learnFromScan } from './learn';
import { lookBack, type LookBackServices } from './look-back';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      learn_brand: EndedScan<'learn_brand'>;
    }
  }
}

export const TEACH_SUBSCRIPTIONS = [
  subscribeTask('learn_brand', { maxAttempts: 10 }, endOfScanFor('learn_brand')),
];

export function teachTasks(services: LookBackServices): TaskHandlers<'learn_brand' | 'look_back'> {
  return {
    learn_brand: (ended) => learnFromScan(services, ended),
    look_back: () => lookBack(services),
  };
}
