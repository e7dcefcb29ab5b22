import type { Database } from '@phishdown/db';
import { THE_TEAM } from '../access/audience';
import { Topic } from '../platform/topic';
import { existsFor } from './select';
import { findCampaign, markAnnounced } from './store';

export const NEW_CAMPAIGNS = new Topic<{ campaignId: number }>();

/** A lone site has a row too, so a campaign is new when the team can first see it. It needs the campaigns' lock. */
export async function announceIfNew(trx: Database, campaignId: number): Promise<void> {
  const row = await findCampaign(trx, campaignId);
  if (!row || row.is_announced || !(await existsFor(trx, THE_TEAM, row.id))) return;
  await markAnnounced(trx, row.id);
  await NEW_CAMPAIGNS.emit(trx, { campaignId: row.id });
}
