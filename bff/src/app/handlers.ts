import type { RouteName } from '@phishdown/contract/routes';
import type { Doorkeeper } from '../access/doorkeeper';
import { accessHandlers } from '../access/routes';
import { apiDocsHandlers } from '../api-docs/routes';
import { withCampaign } from '../campaigns/on-report';
import { campaignHandlers } from '../campaigns/routes';
import { FrontEnd } from '../front-end/serve';
import { sharingHandlers } from '../integrations/sharing/routes';
import { urlscanHandlers } from '../integrations/urlscan/routes';
import { webhookHandlers } from '../integrations/webhooks/routes';
import { appealHandlers } from '../listing/appeals/routes';
import { isClearedByPerson } from '../listing/cleared-by-person';
import { listingChangeSince } from '../listing/listing-change';
import { matchesFor } from '../listing/match';
import { listingHandlers } from '../listing/routes';
import { readHealth } from '../monitoring/health';
import type { MonitoringRoute } from '../monitoring/routes';
import type { Handlers } from '../platform/http/handlers';
import { RateLimits } from '../platform/http/rate-limits';
import type { DeskServices } from '../review/cases';
import { reviewHandlers } from '../review/routes';
import { reviewAsReadBy } from '../review/verdicts/present';
import { batchHandlers } from '../scans/batches/routes';
import { ProgressStreams } from '../scans/progress';
import { scanHandlers } from '../scans/routes';
import { Searches } from '../search/searches';
import { searchHandlers } from '../search/routes';
import { statsHandlers } from '../stats/routes';
import { reportHandlers } from '../takedown/routes';
import { updateHandlers } from '../takedown/updates/routes';
import { lookalikeHandlers } from '../watch/lookalikes/routes';
import { originalHandlers, originalOf } from '../watch/teach/original';
import { brandHandlers } from '../watch/teach/routes';
import { resolverOf, webhookGuardMaker } from './egress';
import { openIntake } from './intake';
import type { Runtime } from './runtime';
import { openSourceServices } from './scan-services';
import { locationsOf } from './settings';
import { SCAN_SUBSCRIPTIONS } from './subscriptions';
import { watchDesk } from './watch';
import { deskServices, scheduleOf, updateChannels } from './takedown-services';

export interface WebParts {
  progress: ProgressStreams;
  limits: RateLimits;
  doorkeeper: Doorkeeper;
  frontEnd: FrontEnd;
  /** Where this process listens, once it does. */
  ownUrl(this: void): string;
}

/** The compiler checks that every route of the contract has its handler here. */
export function webHandlers(
  runtime: Runtime,
  { progress, limits, doorkeeper, frontEnd, ownUrl }: WebParts,
): Handlers<Exclude<RouteName, MonitoringRoute>> {
  const { settings, db, disks, artifacts, analysis } = runtime;
  const sources = openSourceServices(runtime);
  const desk = (): DeskServices => deskServices(runtime, sources, ownUrl());
  const intake = openIntake(runtime.lifetime);
  const channels = updateChannels(settings);
  const queueLimit = settings.SCAN_QUEUE_LIMIT;
  const allowances = {
    dailyCredits: settings.SCAN_CREDITS,
    queueLimit,
    batchQueueLimit: settings.BATCH_QUEUE_LIMIT,
  };
  const locations = locationsOf(settings);
  const searches = new Searches(runtime.databaseUrl, runtime.timing.searchMs);
  runtime.lifetime.onStop(() => searches.close());
  return {
    ...searchHandlers(runtime, searches),
    ...urlscanHandlers(runtime, { searches, allowances, locations, siteUrl: settings.PUBLIC_URL }),
    ...listingHandlers(db),
    ...statsHandlers(db),
    ...scanHandlers({
      db,
      artifacts,
      analysis,
      progress,
      limits,
      allowances,
      locations,
      examples: settings.EXAMPLE_URLS,
      whyPaused: async () => (await readHealth({ db, disks })).pausedBy,
      listMatchesOf: (url) => matchesFor(db, url),
      isClearedByPerson: (url) => isClearedByPerson(db, url),
      listingChangeOf: (scan) => listingChangeSince(db, scan),
      reviewOf: (scan, reader) => reviewAsReadBy(db, scan, reader),
      originalOf: (scan, key) => originalOf(db, scan, key),
      withCampaign: (scan, reader) => withCampaign(db, scan, reader),
    }),
    ...campaignHandlers(db, desk),
    ...sharingHandlers(db),
    ...brandHandlers(runtime),
    ...originalHandlers(runtime),
    ...batchHandlers({ db, allowances, locations, subscriptions: SCAN_SUBSCRIPTIONS }),
    ...accessHandlers(db, doorkeeper),
    ...webhookHandlers(db, webhookGuardMaker(settings), () => desk().sender.siteUrl),
    ...reportHandlers({ db, artifacts, channels, limits, queueLimit, sender: () => desk().sender }),
    ...updateHandlers(db, channels),
    ...lookalikeHandlers(watchDesk(runtime, desk)),
    ...appealHandlers(db, resolverOf(settings), limits),
    ...reviewHandlers({
      db,
      verdicts: { ...runtime, subscriptions: SCAN_SUBSCRIPTIONS, schedule: scheduleOf(settings) },
      deskServices: desk,
      readProblems: async () => (await readHealth({ db, disks })).problems,
    }),
    'POST /api/links': ({ body }) => intake.read(body),
    ...apiDocsHandlers(),
    ...frontEnd.handlers(),
  };
}
