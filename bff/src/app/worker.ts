import { forgetOldAnswers } from '../evidence/cache';
import { forgetOldRequests } from '../evidence/quota';
import { runJobs } from '../platform/jobs';
import { forgetPastCredits } from '../scans/credits';
import { scanTask } from '../scans/scan-job';
import { SCAN_TASK } from '../scans/submit';
import { VENDOR_TASK, vendorTask } from '../scans/vendor-job';
import type { Runtime } from './runtime';
import { openScanServices } from './scan-services';

const BACKGROUND_CONCURRENCY = 4;

/** Scans have a runner to themselves, so that no slow job can hold one up. */
export async function startWorker(runtime: Runtime): Promise<void> {
  const { settings, lifetime, log, db, databaseUrl } = runtime;
  const services = openScanServices(runtime);
  const queue = { db, log, connectionString: databaseUrl };

  lifetime.onStop(
    await runJobs({
      ...queue,
      concurrency: BACKGROUND_CONCURRENCY,
      tasks: {
        [VENDOR_TASK]: vendorTask(services),
        async forget_expired() {
          await Promise.all([forgetPastCredits(db), forgetOldAnswers(db), forgetOldRequests(db)]);
        },
      },
      crontab: '5 * * * * forget_expired',
    }),
  );
  lifetime.onStop(
    await runJobs({
      ...queue,
      concurrency: settings.SCAN_CONCURRENCY,
      tasks: { [SCAN_TASK]: scanTask(services) },
    }),
  );
}
