import type { Cause } from '@phishdown/contract';
import type { Task } from 'graphile-worker';
import { refundCredits, refundRefusal } from '../../access/credits';
import { captureOverEitherScheme, captureViews } from '../../capture/capture-views';
import type { CaptureContext } from '../../capture/context';
import { profileFor } from '../../capture/profiles';
import { TimeLimit } from '../../capture/time-limit';
import { Inquiry } from '../../evidence/inquiry';
import { until } from '../../platform/deadline';
import { HostBlocked } from '../../platform/egress/guard';
import type { Place } from '../../platform/workload';
import { parsePages } from '../analysis/parse-pages';
import { markStarted } from '../queue/store';
import type { StoredScan } from '../record/documents';
import { storePageArtifacts } from '../record/pages';
import { findScan, setStage } from '../record/store';
import type { ScanServices } from '../services';
import { SCAN_TRIES } from '../submit';
import { completeScan, failScans, OUR_ERROR } from './ending';
import { exitFaultOf } from './exit-fault';
import { judgeCapture } from './judge-capture';
import { withKitMatches } from './match-kits';
import { withSightings } from './sight-brands';
import { queueVendorJob, submissionOf, vendorJobsFor } from './vendor-job';

export function scanTask(services: ScanServices): Task<'scan'> {
  const { db, workload, browsers } = services;
  return ({ scanId, account }, { job, abortSignal }) =>
    workload.use(async (place) => {
      await markStarted(db, scanId);
      const scan = await findScan(db, scanId);
      if (scan?.status !== 'pending') return;

      const cause =
        job.attempts > SCAN_TRIES
          ? OUR_ERROR
          : await runInPlace(scan, services, place, abortSignal);
      browsers.prepareNext();
      if (!cause) return;
      await db.transaction(async (trx) => {
        if ((await failScans(trx, services, [scan], cause)) > 0 && account)
          await (cause.code === OUR_ERROR.code ? refundCredits : refundRefusal)(trx, account);
      });
    });
}

/**
 * Completes the scan, or returns the reason why it must fail. On shutdown it throws, so that it is run again.
 * `vendorDelayMs` holds the vendors' jobs back, for a caller that means to do their work itself.
 */
export async function runScan(
  scan: StoredScan,
  services: ScanServices,
  shutdown: AbortSignal,
  vendorDelayMs = 0,
): Promise<Cause | null> {
  await services.workload.reserve(shutdown);
  return services.workload.use((place) =>
    runInPlace(scan, services, place, shutdown, vendorDelayMs),
  );
}

async function runInPlace(
  scan: StoredScan,
  services: ScanServices,
  place: Place,
  shutdown: AbortSignal,
  vendorDelayMs = 0,
): Promise<Cause | null> {
  const { db, browsers, analysis, artifacts } = services;
  const guard = services.newGuard(scan.location);
  const refusal = await place.lend(guard.admit(scan.host)).catch((error: unknown) => error);
  if (refusal instanceof HostBlocked && refusal.code === 'refused') {
    return { code: refusal.code, message: refusal.message };
  }

  const inquiry = new Inquiry(services, guard, submissionOf(scan));
  inquiry.anticipate(scan.url);
  const [catalogue, rules] = await Promise.all([
    services.taughtBrands(),
    services.kitRules(),
    setStage(db, scan.id, 'capturing'),
  ]);
  const { taught = null, appearances = [] } = catalogue ?? {};
  const plan = {
    url: scan.url,
    profile: profileFor(scan.user_agent),
    referrer: scan.referrer,
    // A brand's logo is learned from one of the product's own scans.
    locatesLogo: taught !== null && scan.purpose !== null,
  };
  const capture = scan.is_scheme_assumed ? captureOverEitherScheme : captureViews;
  const context: Omit<CaptureContext, 'slot' | 'time'> = {
    guard,
    place,
    mayUseLink: scan.may_use_link,
    parsePages: (pages) => place.keep(parsePages(analysis, pages)),
    readPictures: (sheet) => place.keep(analysis.run('readPictures', sheet)),
    isBrandsOwn: (hostname) => analysis.run('isBrandsOwn', hostname, taught),
  };
  const views = await until(
    shutdown,
    browsers.use((slot) => {
      // The clock starts here, so that a wait for Postgres or for a new browser is not taken for a slow site.
      const time = new TimeLimit(services.captureMs);
      return capture(plan, { ...context, slot, time }, (url) => inquiry.anticipate(url));
    }),
  );

  place.wake();

  // A full disk breaks the browser in ways that look like the site's fault.
  if (views.some(({ unseen, method }) => unseen ?? method === 'http'))
    await services.disks.requireRoom();

  const exitFault = await until(shutdown, exitFaultOf(services, guard.exit, views));
  if (exitFault) return exitFault;

  const hopUrls = views.flatMap(({ hops }) => hops.map(({ url }) => url));
  const [matched] = await until(
    shutdown,
    Promise.all([withKitMatches(services, rules, views), setStage(db, scan.id, 'gathering')]),
  );
  const sighted = await until(shutdown, withSightings(services, appearances, matched));
  const judged = await until(
    shutdown,
    judgeCapture(services, scan.id, sighted, taught, async ({ judgedUrl, kit }) => {
      const [gathered, lists, sharedParts] = await Promise.all([
        place.lend(inquiry.gather(judgedUrl)),
        services.lookUpLists(hopUrls),
        kit && services.recallKit(db, scan, judgedUrl, kit),
      ]);
      return { ...gathered, lists, ...(sharedParts && { sharedParts }) };
    }),
  );

  const pages = await storePageArtifacts(artifacts, scan.id, judged.pages, judged.traffic);
  await db.transaction(async (trx) => {
    if (!(await completeScan(trx, services, scan, { ...judged, pages }))) return;
    for (const job of vendorJobsFor(
      { id: scan.id, results: judged.outcome.results },
      vendorDelayMs,
    ))
      await queueVendorJob(trx, job, vendorDelayMs);
  });
  return null;
}
