import { openScanServices } from '../src/app/scan-services';
import { readSettings } from '../src/app/settings';
import { takedownServices } from '../src/app/takedown-services';
import { USUAL_TIMING } from '../src/app/timing';
import { ownEntryTasks } from '../src/listing/own/jobs';
import { createLogger } from '../src/platform/log';
import { scanTask } from '../src/scans/run/scan-job';
import { caseTasks } from '../src/takedown/tasks';

/** The jobs of scans and cases, to run in the test's own process. Scans use no browser, which keeps a test short. */
export function openCaseJobs(records, settings) {
  const stops = [];
  const runtime = {
    ...records,
    settings: readSettings(settings),
    timing: USUAL_TIMING,
    log: createLogger('silent'),
    lifetime: { onStop: (stop) => stops.push(stop) },
    disks: { requireRoom: () => Promise.resolve() },
  };
  const scans = {
    ...openScanServices(runtime),
    browsers: { use: (work) => work(null), prepareNext() {} },
  };
  const services = takedownServices(runtime, scans, 'http://us.example');
  return {
    services,
    tasks: { scan: scanTask(scans), ...caseTasks(services), ...ownEntryTasks(records.db) },
    close: () => Promise.all(stops.map((stop) => stop())),
  };
}
