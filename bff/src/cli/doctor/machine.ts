import { existsSync } from 'node:fs';
import path from 'node:path';
import { formatNumber } from '@phishdown/contract';
import { foldersWrittenTo } from '../../app/runtime';
import { openBrowsers } from '../../app/scan-services';
import type { Settings } from '../../app/settings';
import { BROWSER_REMEDY } from '../../capture/browser/problems';
import { freeMegabytes, shortOfRoom } from '../../platform/disks';
import type { Lifetime } from '../../platform/lifetime';
import { createLogger } from '../../platform/log';
import { off, ok, resultOf, type Check } from './check';

export function machineChecks(settings: Settings, lifetime: Lifetime): Check[] {
  return [
    browserCheck(settings, lifetime),
    ...foldersWrittenTo(settings).map((folder) => diskCheck(folder, settings.MIN_FREE_DISK_MB)),
  ];
}

function browserCheck(settings: Settings, lifetime: Lifetime): Check {
  return {
    name: 'Browser',
    remedy: BROWSER_REMEDY,
    async run() {
      const browsers = openBrowsers({ settings, lifetime, log: createLogger('silent') });
      const version = await browsers.use((slot) => Promise.resolve(slot?.version));
      const [problem] = browsers.problems();
      return problem ? resultOf(problem) : ok(`Chromium ${version} starts in its sandbox.`);
    },
  };
}

function diskCheck(folder: string, leastMb: number): Check {
  const problem = shortOfRoom([folder], leastMb);
  return {
    name: 'Disk',
    remedy: problem.remedy,
    async run() {
      const free = await freeMegabytes(nearestExisting(folder));
      if (free === null) return off(`The disk of ${folder} does not tell its size.`);
      return free < leastMb
        ? resultOf(problem)
        : ok(`${folder} has ${formatNumber(free)} MB free.`);
    },
  };
}

/** Before the first start there is no `DATA_DIR`, and it will be made on its parent's disk. */
function nearestExisting(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}
