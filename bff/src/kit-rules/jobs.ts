import type { Database } from '@phishdown/db';
import type { Task } from 'graphile-worker';
import { enqueue } from '../platform/jobs';
import type { Logger } from '../platform/log';
import { refreshRules, type Downloader } from './download';
import type { KitPlan } from './plan';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      refresh_kit_rules: object;
    }
  }
}

/** Each run queues the next, and however many workers ask for one, one is queued. */
export async function queueRuleRefresh(db: Database, { zip }: KitPlan, delayMs = 0): Promise<void> {
  if (!zip?.mayDownload) return;
  const options = { maxAttempts: 1, delayMs, key: 'refresh_kit_rules', queue: 'kit-rules' };
  await enqueue(db, 'refresh_kit_rules', {}, options);
}

export function ruleRefreshTask(
  downloader: Downloader,
  plan: KitPlan,
  { everyMs, log }: { everyMs: number; log: Logger },
): Task<'refresh_kit_rules'> {
  return async (_payload, { abortSignal }) => {
    if (!plan.zip?.mayDownload) return;
    await queueRuleRefresh(downloader.db, plan, everyMs);
    const result = await refreshRules({ ...downloader, stopped: abortSignal }, plan.zip.url);
    if (result.outcome === 'failed') log.warn(result, 'The kit rules could not be downloaded');
    else if (result.outcome === 'updated') log.info('The kit rules were downloaded');
  };
}
