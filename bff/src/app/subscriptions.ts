import { NEW_CAMPAIGNS } from '../campaigns/events';
import { CAMPAIGN_SUBSCRIPTIONS } from '../campaigns/jobs';
import {
  tellOfCampaign,
  tellOfCase,
  tellOfIndexedScan,
  tellOfLookalikes,
  WEBHOOK_SUBSCRIPTION,
} from '../integrations/webhooks/subscriptions';
import { LISTING_SUBSCRIPTIONS } from '../listing/own/jobs';
import { SUSPECT_SUBSCRIPTIONS } from '../review/suspects/jobs';
import type { ScanSubscription } from '../scans/events';
import { INDEXED_SCANS } from '../search/events';
import { SEARCH_SUBSCRIPTIONS } from '../search/jobs';
import { STATS_SUBSCRIPTIONS } from '../stats/jobs';
import { CASE_STATUS_CHANGES } from '../takedown/case/events';
import { TAKEDOWN_SUBSCRIPTIONS } from '../takedown/tasks';
import { NEW_LOOKALIKES } from '../watch/lookalikes/events';
import { LOOKALIKE_SUBSCRIPTIONS } from '../watch/lookalikes/jobs';
import { TEACH_SUBSCRIPTIONS } from '../watch/teach/jobs';

/** Everything that follows from a scan. A new feature adds its subscriptions here. */
export const SCAN_SUBSCRIPTIONS: ScanSubscription[] = [
  ...CAMPAIGN_SUBSCRIPTIONS,
  ...LISTING_SUBSCRIPTIONS,
  ...LOOKALIKE_SUBSCRIPTIONS,
  ...SEARCH_SUBSCRIPTIONS,
  ...STATS_SUBSCRIPTIONS,
  ...SUSPECT_SUBSCRIPTIONS,
  ...TAKEDOWN_SUBSCRIPTIONS,
  ...TEACH_SUBSCRIPTIONS,
  WEBHOOK_SUBSCRIPTION,
];

/** Everything that follows from other changes. */
export function subscribeToTopics(): void {
  CASE_STATUS_CHANGES.subscribe(tellOfCase);
  INDEXED_SCANS.subscribe(tellOfIndexedScan);
  NEW_CAMPAIGNS.subscribe(tellOfCampaign);
  NEW_LOOKALIKES.subscribe(tellOfLookalikes);
}
