import { setMaxListeners } from 'node:events';
import { recallKit } from '../campaigns/lessons';
import { BrowserPool } from '../capture/browser/pool';
import { LIMITS } from '../capture/limits';
import type { SourceServices } from '../evidence/services';
import { lookUpHops } from '../listing/look-up-hops';
import { builtFile } from '../platform/paths';
import { Workload } from '../platform/workload';
import { ruleOnNewScan } from '../review/verdicts/rule-on-scan';
import type { ScanServices } from '../scans/services';
import { openTaughtBrands } from '../scans/taught-brands';
import { scanConcurrency } from './concurrency';
import { canaryUrlsOf, guardMaker } from './egress';
import { openKitRules } from './kit-rules';
import type { Runtime } from './runtime';
import { serviceAddress, type PUBLIC_SERVICES, type Settings } from './settings';
import { SCAN_SUBSCRIPTIONS } from './subscriptions';

export function outsideServices(
  settings: Settings,
): Pick<SourceServices, 'rdap' | 'asnZone' | 'urlscan' | 'virusTotal'> {
  const addressOf = (name: keyof typeof PUBLIC_SERVICES): string | null =>
    serviceAddress(settings, name);
  const account = (vendor: 'URLSCAN' | 'VIRUSTOTAL'): SourceServices['virusTotal'] => {
    const [baseUrl, key] = [addressOf(`${vendor}_URL`), settings[`${vendor}_API_KEY`]];
    return baseUrl && key ? { baseUrl, key, allowances: settings[`${vendor}_QUOTA`] } : null;
  };
  const urlscan = account('URLSCAN');
  return {
    rdap: {
      bootstrapUrl: addressOf('RDAP_BOOTSTRAP_URL'),
      namedServers: settings.RDAP_SERVERS,
      useUnlistedServers: !settings.OFFLINE,
    },
    asnZone: addressOf('ASN_DNS_ZONE'),
    urlscan: urlscan && { ...urlscan, visibility: settings.URLSCAN_VISIBILITY },
    virusTotal: account('VIRUSTOTAL'),
  };
}

/** What it takes to ask outside sources, stopped with the runtime. */
export function openSourceServices({ settings, timing, lifetime, db }: Runtime): SourceServices {
  const stopping = new AbortController();
  // Every request under way listens.
  setMaxListeners(0, stopping.signal);
  lifetime.onStop(() => stopping.abort());
  return {
    ...outsideServices(settings),
    db,
    stopped: stopping.signal,
    requestMs: timing.requestMs,
    newGuard: guardMaker(settings),
  };
}

/** All that a scan needs, stopped with the runtime. */
export function openScanServices(runtime: Runtime): ScanServices {
  const { timing, log, db, artifacts, analysis } = runtime;
  const sources = openSourceServices(runtime);
  analysis.warm().catch((err: unknown) => {
    if (!sources.stopped.aborted) log.error({ err }, 'The analysis pool could not start');
  });
  return {
    ...sources,
    artifacts,
    analysis,
    subscriptions: SCAN_SUBSCRIPTIONS,
    lookUpLists: (urls) => lookUpHops(db, urls),
    ruleOn: ruleOnNewScan,
    recallKit,
    kitRules: openKitRules(runtime),
    taughtBrands: openTaughtBrands(db),
    captureMs: timing.captureMs,
    canaryUrls: canaryUrlsOf(runtime.settings),
    browsers: openBrowsers(runtime),
    workload: new Workload({
      places: scanConcurrency(runtime.settings).atWork,
      spareBytes: LIMITS.browserBytes,
    }),
    disks: runtime.disks,
  };
}

export function openBrowsers({
  settings,
  lifetime,
  log,
}: Pick<Runtime, 'settings' | 'lifetime' | 'log'>): BrowserPool {
  const options = {
    named: settings.CHROMIUM_PATH,
    driver: builtFile('bff', 'driver.mjs'),
    // Chromium cannot start its sandbox as root.
    hasSandbox: settings.CHROMIUM_SANDBOX ?? process.getuid?.() !== 0,
  };
  const browsers = new BrowserPool(options, log);
  lifetime.onStop(() => browsers.close());
  return browsers;
}
