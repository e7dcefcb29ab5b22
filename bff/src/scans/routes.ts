import type { ListingChange, Original, Scan, ScannerInfo, ScanReview } from '@phishdown/contract';
import { creditsOf, quotaHeaders } from '../access/credits';
import { memberOf, type Member } from '../access/member';
import { clientKey } from '../platform/http/client-key';
import type { Handlers, RoutesUnder } from '../platform/http/handlers';
import { RateLimits } from '../platform/http/rate-limits';

import { openEarlyWarnings, type EarlyWarningSources } from './early-warnings';
import { chooseExit, type Locations } from './location';
import { openScan } from './open-scan';
import { presentScan } from './present';
import { ProgressStreams } from './progress';
import { placeOf, typicalSeconds } from './queue/estimate';
import { recordHandlers } from './record-routes';
import type { StoredScan } from './record/documents';
import { earlierScans } from './record/earlier';
import { personOf, type ScanAllowances } from './requester';
import type { ScanRecords } from './services';
import { submitScan } from './submit';

export interface ScanRouteOptions
  extends ScanRecords, EarlyWarningSources, Pick<ScannerInfo, 'examples'> {
  locations: Locations;
  progress: ProgressStreams;
  limits: RateLimits;
  allowances: ScanAllowances;
  whyPaused(this: void): Promise<ScannerInfo['pausedBy']>;
  /** What the lists now say of a scan that once accused a page. */
  listingChangeOf(this: void, scan: StoredScan): Promise<ListingChange | null>;
  /** As much of a person's decision as this reader may see. */
  reviewOf(this: void, scan: StoredScan, reader: Member | null): Promise<ScanReview | null>;
  /** The real page of the taught brand that a scan imitates. */
  originalOf(this: void, scan: StoredScan, key?: string): Promise<Original | null>;
  /** Adds the links to the campaign, if this reader may see it. */
  withCampaign(this: void, scan: Scan, reader: Member | null): Promise<Scan>;
}

type ScanRoute = Exclude<
  RoutesUnder<'/api/scan'>,
  RoutesUnder<`/api/scan/{id}/${'original' | 'facts' | 'stix'}`>
>;

export function scanHandlers(options: ScanRouteOptions): Handlers<ScanRoute> {
  const { db, progress, limits, allowances, locations, examples } = options;
  const earlyWarningsOf = openEarlyWarnings(options);

  return {
    ...recordHandlers(options),

    async 'GET /api/scanner'({ ctx }) {
      const [credits, seconds, pausedBy] = await Promise.all([
        creditsOf(db, personOf(ctx, allowances).quota),
        typicalSeconds(db),
        options.whyPaused(),
      ]);
      const [location] = locations;
      ctx.set(quotaHeaders(credits));
      return { credits, location, locations, typicalSeconds: seconds, examples, pausedBy };
    },

    async 'POST /api/scan'({ body, ctx }) {
      const person = personOf(ctx, allowances);
      const location = chooseExit(body.location, locations);
      const { scan, accessKey } = await submitScan(db, { ...body, location }, person);
      ctx.set(quotaHeaders(await creditsOf(db, person.quota)));
      ctx.set('Location', `/api/scan/${scan.id}`);
      return { ...presentScan(scan, accessKey), accessKey };
    },

    async 'GET /api/scan/{id}'(request) {
      const scan = await openScan(db, request);
      const reader = memberOf(request.ctx);
      const report = presentScan(scan, request.query.key, await options.listingChangeOf(scan));
      return {
        ...(await options.withCampaign(report, reader)),
        review: await options.reviewOf(scan, reader),
        original: await options.originalOf(scan, request.query.key),
        queue: scan.stage === 'queued' ? await placeOf(db, scan.id) : undefined,
        earlyWarnings: await earlyWarningsOf(scan),
      };
    },

    async 'GET /api/scan/{id}/events'(request) {
      const { ctx } = request;
      const { id } = await openScan(db, request);
      const stream = progress.open(id, limits.isExempt(ctx.ip) ? null : clientKey(ctx.ip));
      ctx.compress = false;
      ctx.set('X-Accel-Buffering', 'no');
      return stream;
    },

    'GET /api/scan/{id}/earlier': async (request) => earlierScans(db, await openScan(db, request)),
  };
}
