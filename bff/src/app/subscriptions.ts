import { CAMPAIGN_SUBSCRIPTIONS } from '../campaigns/jobs';
import { LISTING_SUBSCRIPTIONS } from '../listing/own/jobs';
import { SUSPECT_SUBSCRIPTIONS } from '../review/suspects/jobs';
import type { ScanSubscription } from '../scans/events';
import { STATS_SUBSCRIPTIONS } from '../stats/jobs';
import { TAKEDOWN_SUBSCRIPTIONS } from '../takedown/tasks';
import { LOOKALIKE_SUBSCRIPTIONS } from '../watch/lookalikes/jobs';
import { TEACH_SUBSCRIPTIONS } from '../watch/teach/jobs';

/** Everything that follows from a scan. A new feature adds its subscriptions here. */
export const SCAN_SUBSCRIPTIONS: ScanSubscription[] = [
  ...CAMPAIGN_SUBSCRIPTIONS,
  ...LISTING_SUBSCRIPTIONS,
  ...LOOKALIKE_SUBSCRIPTIONS,
  ...STATS_SUBSCRIPTIONS,
  ...SUSPECT_SUBSCRIPTIONS,
  ...TAKEDOWN_SUBSCRIPTIONS,
  ...TEACH_SUBSCRIPTIONS,
];
