import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause, ReferrerChoice, Scan, UserAgentChoice } from '@phishdown/contract';
import { withRuntime } from '../app/runtime';
import { openScanServices } from '../app/scan-services';
import { locationsOf, siteUrlOf, type Settings } from '../app/settings';
import { ensureBrowserDaily } from '../capture/browser/install';
import { SOURCE_NAMES } from '../evidence/source-names';
import { VENDOR_PATIENCE_MS } from '../evidence/vendors/consult';
import { until } from '../platform/deadline';
import { chooseExit } from '../scans/location';
import { presentScan } from '../scans/present';
import type { StoredScan } from '../scans/record/documents';
import { findScan } from '../scans/record/store';
import { failScans, OUR_ERROR } from '../scans/run/ending';
import { runScan } from '../scans/run/scan-job';
import { advanceVendorJob, vendorJobsFor, type VendorJob } from '../scans/run/vendor-job';
import type { ScanServices } from '../scans/services';
import { submitScan } from '../scans/submit';
import { readPastedLink } from '../urls/pasted-link';
import { printable } from './printable';
import { asJson, asText } from './scan-output';

/** A server on the same database takes the work over after this long, in case we were killed. */
const TAKE_OVER_MS = { scan: 60_000, vendors: VENDOR_PATIENCE_MS + 30_000 };

const EXIT = { verdict: 0, noVerdict: 1, interrupted: 130 };
const VERDICT_EXITS = { clean: 0, malicious: 2, suspicious: 3, inconclusive: 4, unknown: 1 };

const INTERRUPTED: Cause = { code: 'interrupted', message: 'The scan was interrupted.' };

export interface ScanFlags {
  agent: UserAgentChoice;
  referrer: ReferrerChoice;
  location?: string;
  private?: boolean;
  useLink?: boolean;
  json?: boolean;
  wait: boolean;
  exitCode?: boolean;
}

/** Runs one scan in this process, taking no job from the queue. Returns the exit code. */
export async function scan(pasted: string, flags: ScanFlags, settings: Settings): Promise<number> {
  // A mistyped link or location is refused at once, before a database is started for it.
  readPastedLink(pasted);
  const location = chooseExit(flags.location, locationsOf(settings));
  ensureBrowserDaily(settings.CHROMIUM_PATH, settings.DATA_DIR);
  return withRuntime(settings, async (runtime) => {
    const services = openScanServices(runtime);
    const { signal } = runtime.lifetime;
    const visibility = flags.private ? 'private' : 'public';
    const { scan: submitted, accessKey } = await submitScan(
      services.db,
      {
        url: pasted,
        visibility,
        location,
        userAgent: flags.agent,
        referrer: flags.referrer,
        mayUseLink: flags.useLink,
      },
      { kind: 'operator', takeOverMs: TAKE_OVER_MS.scan },
    );
    try {
      await runToTheEnd(submitted, services, flags.wait, signal);
    } catch (error) {
      const { aborted } = signal;
      await fail(services, submitted, aborted ? INTERRUPTED : OUR_ERROR);
      if (aborted) return EXIT.interrupted;
      throw error;
    }
    const result = presentScan((await findScan(services.db, submitted.id)) ?? submitted, accessKey);
    if (flags.json) console.log(asJson({ ...result, accessKey }));
    else if (result.verdict) console.log(asText({ ...result, accessKey }, siteUrlOf(settings)));
    if (!result.verdict)
      console.error(printable(`The scan failed. ${result.cause?.message ?? ''}`));
    if (result.cause?.code === 'refused')
      console.error('SCAN_ALLOW_CIDRS opens ranges that are not public.');
    return exitCodeOf(result, flags);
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

function exitCodeOf({ verdict }: Scan, { exitCode }: ScanFlags): number {
  if (!verdict) return EXIT.noVerdict;
  return exitCode ? VERDICT_EXITS[verdict] : EXIT.verdict;
}
