import { hostname } from 'node:os';
import { leadAlone } from '@phishdown/db';
import { ARTIFACT_UNAVAILABLE } from '../artifacts/store';
import { campaignTasks, queueOlderKits } from '../campaigns/jobs';
import { runCourier } from '../integrations/webhooks/courier';
import { webhookTasks } from '../integrations/webhooks/jobs';
import { queueRuleRefresh, ruleRefreshTask } from '../kit-rules/jobs';
import { importTask, queueImport } from '../listing/import/import-all';
import { wasCleared } from '../listing/match';
import { OWN_ENTRY_CRONTAB, ownEntryTasks } from '../listing/own/jobs';
import { ownDomainTasks } from '../listing/own-domains';
import { RateLimits } from '../platform/http/rate-limits';
import { runJobs, surviveOutages } from '../platform/job-runner';
import {
  advanceRetries,
  enqueue,
  reviveJobs,
  type TaskHandlers,
  type TaskName,
} from '../platform/jobs';
import { suspectTasks } from '../review/suspects/jobs';
import { LAPSE_CRONTAB, lapseTasks } from '../review/verdicts/lapse';
import { scanTask } from '../scans/run/scan-job';
import { vendorTask } from '../scans/run/vendor-job';
import type { ScanServices } from '../scans/services';
import { queueBackFill, SEARCH_CRONTAB, searchTasks } from '../search/jobs';
import { STATS_CRONTAB, statsTasks } from '../stats/jobs';
import type { TakedownServices } from '../takedown/services';
import { caseTasks } from '../takedown/tasks';
import { receive } from '../takedown/tracking/bot';
import { updateTasks } from '../takedown/updates/deliver';
import { lookalikeTasks, WATCH_CRONTAB } from '../watch/lookalikes/jobs';
import { teachTasks } from '../watch/teach/jobs';
import { scanConcurrency } from './concurrency';
import { webhookGuardMaker } from './egress';
import { kitPlan } from './kit-rules';
import { listPlan } from './list-plan';
import type { Runtime } from './runtime';
import { openScanServices } from './scan-services';
import { takedownServices } from './takedown-services';
import { queueMoves, UPKEEP_CRONTAB, upkeepTasks } from './upkeep';
import { followNameStream, watchServices } from './watch';

declare global {
  namespace GraphileWorker {
    interface Tasks {
      revive_jobs: object;
      advance_retries: object;
    }
  }
}

const BACKGROUND_CONCURRENCY = 4;
const CRONTAB = [
  '*/5 * * * * revive_jobs',
  '* * * * * advance_retries ?max=1&jobKey=advance_retries',
  UPKEEP_CRONTAB,
  SEARCH_CRONTAB,
  STATS_CRONTAB,
  WATCH_CRONTAB,
  OWN_ENTRY_CRONTAB,
  LAPSE_CRONTAB,
].join('\n');

/** Scans have a runner to themselves, so that no slow job can hold one up. */
export async function startWorker(runtime: Runtime, ownUrl: string): Promise<void> {
  const { settings, timing, lifetime, log, db, databaseUrl } = runtime;
  const services = openScanServices(runtime);
  const takedowns = takedownServices(runtime, services, ownUrl);
  const queue = {
    db,
    log,
    connectionString: databaseUrl,
    heartbeat: timing.heartbeat,
    graceMs: timing.jobGraceMs,
    report: async () => ({
      name: `${hostname()}:${process.pid}`,
      problems: [...(await runtime.disks.problems()), ...services.browsers.problems()],
    }),
  };
  const stops: (() => Promise<void>)[] = [];
  // Both runners stop together, so that neither takes new jobs while the other finishes its own.
  lifetime.onStop(() => Promise.all(stops.map((stop) => stop())));

  surviveOutages(log);
  // The first heartbeat must already tell whether the browser starts.
  await services.browsers.check();
  services.browsers.prepareNext();
  await queueImport(db);
  await queueRuleRefresh(db, kitPlan(settings));
  // Reading the rules now spares the first scan the wait, and logs a bad one at once.
  await services.kitRules();
  await queueMoves(db);
  await queueBackFill(db);
  await queueOlderKits(db);
  await enqueue(db, 'record_stats', {}, { maxAttempts: 1 });
  stops.push(
    await runJobs({
      ...queue,
      concurrency: BACKGROUND_CONCURRENCY,
      tasks: backgroundTasks(runtime, services, takedowns),
      crontab: CRONTAB,
    }),
  );
  stops.push(
    await runJobs({
      ...queue,
      concurrency: scanConcurrency(settings).most,
      workload: services.workload,
      tasks: { scan: scanTask(services) },
      isFit: () => runtime.disks.mayHaveRoom(),
    }),
  );
  startBot(runtime, takedowns);
  followNameStream(runtime);
  startCourier(runtime);
}

/** The compiler checks that every declared task has its handler here. */
function backgroundTasks(
  runtime: Runtime,
  scans: ScanServices,
  takedowns: TakedownServices,
): TaskHandlers<Exclude<TaskName, 'scan'>> {
  const { settings, log, db } = runtime;
  const everyMs = settings.LIST_REFRESH_SECONDS * 1000;
  const neverGivenUp = {
    import_lists: importTask(scans, listPlan(settings), { everyMs, log }),
    refresh_kit_rules: ruleRefreshTask(scans, kitPlan(settings), { everyMs, log }),
    ...caseTasks(takedowns),
    ...ownDomainTasks(db),
    ...teachTasks(scans),
    ...webhookTasks({ db, siteUrl: takedowns.sender.siteUrl }),
  };
  return {
    ...neverGivenUp,
    consult_vendor: vendorTask(scans),
    ...ownEntryTasks(db),
    ...searchTasks(scans),
    ...suspectTasks(scans),
    ...campaignTasks(scans),
    ...lapseTasks(db),
    ...updateTasks(takedowns),
    ...statsTasks(db, wasCleared),
    ...upkeepTasks(runtime),
    ...lookalikeTasks(watchServices(runtime, takedowns)),
    advance_retries: () => advanceRetries(db, 'scan'),
    // The bucket may be away for longer than any job's tries last.
    revive_jobs: () =>
      reviveJobs(
        db,
        ['scan', ...(Object.keys(neverGivenUp) as TaskName[])],
        [ARTIFACT_UNAVAILABLE.message],
      ),
  };
}

function startCourier({ db, log, lifetime, settings }: Runtime): void {
  const stopping = new AbortController();
  const running = runCourier({ db, log, newGuard: webhookGuardMaker(settings) }, stopping.signal);
  lifetime.onStop(() => {
    stopping.abort();
    return running;
  });
}

function startBot({ db, databaseUrl, lifetime }: Runtime, services: TakedownServices): void {
  const { telegram } = services;
  if (!telegram) return;
  const stopping = new AbortController();
  const limits = new RateLimits(db, []);
  const leading = leadAlone(databaseUrl, 'telegram', stopping.signal, (signal) =>
    receive(services, telegram, limits, signal),
  );
  lifetime.onStop(() => {
    stopping.abort();
    return leading;
  });
}
