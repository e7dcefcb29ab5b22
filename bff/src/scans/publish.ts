import type { Database } from '@phishdown/db';
import { wasCleared } from '../listing/match';
import { queueListing } from '../listing/own/jobs';
import { recordDetection } from '../stats/detections';
import type { Report } from './report';
import type { StoredScan } from './store';

/** Passes a verdict on to the statistics and the feed, in the transaction that stores it. */
export async function publishVerdict(
  trx: Database,
  { id, visibility, results: before }: StoredScan,
  { results, malicious_score }: Report,
): Promise<void> {
  if (visibility !== 'public' || !results) return;
  const { threat } = results;
  if (threat && !(await wasCleared(trx, new URL(threat.url))))
    await recordDetection(trx, id, threat, malicious_score ?? 0);
  if (results.conviction && !before?.conviction) await queueListing(trx, id);
}
