import { networkInterfaces } from 'node:os';
import { findChromium } from '../capture/browser/find-chromium';
import { BrowserPool } from '../capture/browser/pool';
import { createResolver } from '../platform/egress/dns';
import { Guard } from '../platform/egress/guard';
import { runJobs } from '../platform/jobs';
import { forgetPastCredits } from '../scans/credits';
import { scanTask } from '../scans/scan-job';
import { SCAN_TASK } from '../scans/submit';
import { builtFile } from './paths';
import type { Runtime } from './runtime';
import type { Settings } from './settings';

export async function startWorker(runtime: Runtime): Promise<void> {
  const { settings, lifetime, log, db, databaseUrl } = runtime;
  const browsers = openBrowsers(runtime);
  const stop = await runJobs({
    db,
    log,
    connectionString: databaseUrl,
    concurrency: settings.SCAN_CONCURRENCY,
    tasks: {
      [SCAN_TASK]: scanTask({ db, browsers, newGuard: guardMaker(settings) }),
      forget_credits: () => forgetPastCredits(db),
    },
    crontab: '5 * * * * forget_credits',
  });
  lifetime.onStop(stop);
}

function openBrowsers({ settings, lifetime, log }: Runtime): BrowserPool {
  const chromium = findChromium(settings.CHROMIUM_PATH);
  if (!chromium) {
    const cause = settings.CHROMIUM_PATH
      ? `CHROMIUM_PATH (${settings.CHROMIUM_PATH}) is not a program`
      : 'No Chromium was found';
    log.warn(`${cause}. Scans fall back to a plain HTTP capture: no scripts, no screenshot.`);
  } else if (process.getuid?.() === 0) {
    log.warn(
      "Running as root, so Chromium's sandbox is off. Run as an ordinary user before you scan real sites.",
    );
  }
  const browsers = new BrowserPool(
    chromium ? { chromium, driver: builtFile('bff', 'driver.mjs') } : null,
    log,
  );
  lifetime.onStop(() => browsers.close());
  void browsers.use(() => Promise.resolve());
  return browsers;
}

function guardMaker({ DNS_SERVERS, OFFLINE, SCAN_ALLOW_CIDRS }: Settings): () => Guard {
  const own = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.map(({ address }) => address),
  );
  const resolver = createResolver({ servers: DNS_SERVERS, offline: OFFLINE });
  return () => new Guard({ allowed: SCAN_ALLOW_CIDRS, offline: OFFLINE, own }, resolver);
}
