import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause } from '@phishdown/contract';
import pMap from 'p-map';
import { scanConcurrency } from '../../app/concurrency';
import { withRuntime } from '../../app/runtime';
import { openScanServices } from '../../app/scan-services';
import { locationsOf, type Settings } from '../../app/settings';
import { ensureBrowserDaily } from '../../capture/browser/install';
import { SOURCE_NAMES } from '../../evidence/source-names';
import { VENDOR_PATIENCE_MS } from '../../evidence/vendors/consult';
import { until } from '../../platform/deadline';
import { chooseExit } from '../../scans/location';
import { presentScan } from '../../scans/present';
import type { StoredScan } from '../../scans/record/documents';
import { findScan } from '../../scans/record/store';
import { failScans, OUR_ERROR } from '../../scans/run/ending';
import { runScan } from '../../scans/run/scan-job';
import { advanceVendorJob, vendorJobsFor, type VendorJob } from '../../scans/run/vendor-job';
import type { ScanServices } from '../../scans/services';
import { submitScan } from '../../scans/submit';
import type { RunEnd, ScanRun } from './order';

/** A server on the same database takes the work over after this long, in case we were killed. */
const TAKE_OVER_MS = { scan: 60_000, vendors: VENDOR_PATIENCE_MS + 30_000 };

const INTERRUPTED: Cause = { code: 'interrupted', message: 'The scan was interrupted.' };

/** Runs the scans in this process, taking no job from the queue. */
export function scanHere(
  { links, choices, onEnd }: ScanRun,
  waitForVendors: boolean,
  settings: Settings,
): Promise<RunEnd> {
  // A mistyped location is refused at once, before a database is started for it.
  const location = chooseExit(choices.location, locationsOf(settings));
  ensureBrowserDaily(settings.CHROMIUM_PATH, settings.DATA_DIR);
  return withRuntime(settings, async (runtime) => {
    const services = openScanServices(runtime);
    const { signal } = runtime.lifetime;
    async function scanOne(url: string): Promise<void> {
      if (signal.aborted) return;
      const { scan, accessKey } = await submitScan(
        services.db,
        { ...choices, url, location },
        { kind: 'operator', takeOverMs: TAKE_OVER_MS.scan },
      );
      await runToTheEnd(scan, services, waitForVendors, signal).catch((err: unknown) => {
        if (!signal.aborted) runtime.log.error({ err }, 'A scan failed');
        return fail(services, scan, signal.aborted ? INTERRUPTED : OUR_ERROR);
      });
      if (signal.aborted) return;
      const ended = (await findScan(services.db, scan.id)) ?? scan;
      onEnd({ ...presentScan(ended, accessKey), accessKey });
    }
    await pMap(links, scanOne, { concurrency: scanConcurrency(settings).most });
    return signal.aborted ? 'interrupted' : 'finished';
  });
}

async function runToTheEnd(
  submitted: StoredScan,
  services: ScanServices,
  waitForVendors: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { db } = services;
  const cause = await runScan(
    submitted,
    services,
    signal,
    waitForVendors ? TAKE_OVER_MS.vendors : 0,
  );
  if (cause) await fail(services, submitted, cause);
  const jobs = waitForVendors ? vendorJobsFor((await findScan(db, submitted.id)) ?? submitted) : [];
  await until(signal, Promise.all(jobs.map((job) => followVendor(services, job))));
}

async function fail(services: ScanServices, scan: StoredScan, cause: Cause): Promise<void> {
  await services.db.transaction((trx) => failScans(trx, services, [scan], cause));
}

async function followVendor(services: ScanServices, job: VendorJob): Promise<void> {
  console.error(`Waiting for ${SOURCE_NAMES[job.vendor]}…`);
  let more = await advanceVendorJob(services, job);
  while (more) {
    await sleep(more.waitMs, undefined, { signal: services.stopped });
    more = await advanceVendorJob(services, more.job);
  }
}
