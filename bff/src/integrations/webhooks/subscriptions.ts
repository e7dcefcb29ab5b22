// Turns each change into a job for every hook that wants it, in the change's own transaction.
import { randomUUID } from 'node:crypto';
import type { Database } from '@phishdown/db';
import { enqueue } from '../../platform/jobs';
import type { ScanEvent, ScanSubscription } from '../../scans/events';
import type { CaseStatusChange } from '../../takedown/case/events';
import type { ScanNews } from './messages';

export type News =
  | ScanNews
  | { type: 'lookalike.found'; lookalikeIds: number[] }
  | { type: 'campaign.created'; campaignId: number }
  | ({ type: 'case.status_changed' } & CaseStatusChange);

declare global {
  namespace GraphileWorker {
    interface Tasks {
      prepare_webhook: { webhookId: number; key: string; at: string; news: News };
    }
  }
}

/** News that has the key of earlier news is dropped. */
async function tell(trx: Database, news: News, key: string = randomUUID()): Promise<void> {
  const at = new Date().toISOString();
  const ids = await trx('webhooks').whereRaw('? = any(events)', [news.type]).pluck('id');
  for (const webhookId of ids)
    await enqueue(trx, 'prepare_webhook', { webhookId, key, at, news }, { maxAttempts: 25 });
}

function newsIn(event: ScanEvent): ScanNews[] {
  if (event.type === 'scan.failed') return [];
  const { scanId, verdict, score, purpose } = event;
  const previousVerdict = event.type === 'scan.revised' ? event.before.verdict : undefined;
  // Of the product's own scans, only a look-alike that proves malicious is news.
  if (verdict === previousVerdict || (purpose && purpose.kind !== 'lookalike')) return [];
  const types: ScanNews['type'][] = [];
  if (!purpose) types.push(previousVerdict ? 'scan.verdict_changed' : 'scan.completed');
  if (verdict === 'malicious') types.push('scan.malicious');
  return types.map((type) => ({ type, scanId, verdict, score, previousVerdict }));
}

export const WEBHOOK_SUBSCRIPTION: ScanSubscription = {
  async queueJobFor(trx, event) {
    for (const news of newsIn(event)) await tell(trx, news);
  },
};

export function tellOfIndexedScan(db: Database, { scanId }: { scanId: number }): Promise<void> {
  return tell(db, { type: 'search.matched', scanId }, `match:${scanId}`);
}

export function tellOfLookalikes(trx: Database, found: { lookalikeIds: number[] }): Promise<void> {
  return tell(trx, { type: 'lookalike.found', ...found });
}

export function tellOfCampaign(trx: Database, made: { campaignId: number }): Promise<void> {
  return tell(trx, { type: 'campaign.created', ...made });
}

export function tellOfCase(trx: Database, change: CaseStatusChange): Promise<void> {
  return tell(trx, { type: 'case.status_changed', ...change });
}
