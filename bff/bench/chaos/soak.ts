// Keeps one server busy for a long time, and checks that its memory is flat.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pidtree from 'pidtree';
import type { Lifetime } from '../../src/platform/lifetime';
import { judge, type Check } from '../load/checks';
import { settle, startInstallation } from '../load/installation';
import { checkNothingLost } from '../load/losses';
import { sendSteadyMix } from '../load/steady-mix';
import { Traffic } from '../load/traffic';
import { median } from '../measure';
import { flatnessOf } from './flatness';

export const SOAK_MINUTES = { usual: 20, fewest: 2 };
const SAMPLES_A_MINUTE = 12;
const BACKLOG = 3;
const SPARE_HELPERS = 2;
const GROUPS = ['Server', 'Helpers', 'Browsers'] as const;

/** The resident megabytes of each process, by group. Helpers are the server's other Node processes. */
type Sample = Record<(typeof GROUPS)[number], number[]>;

export async function runSoak(lifetime: Lifetime, minutes: number): Promise<void> {
  const site = await startInstallation(lifetime, { start: 1 });
  const traffic = await Traffic.prepare(site);
  const pid = site.fleet.members.start[0]?.process.pid as number;
  const samples: Sample[] = [];
  const goesOn = (): boolean => samples.length < minutes * SAMPLES_A_MINUTE;

  async function watchMemory(): Promise<void> {
    for (const began = Date.now(); goesOn();) {
      const dueAt = began + ((samples.length + 1) * 60_000) / SAMPLES_A_MINUTE;
      await sleep(Math.max(0, dueAt - Date.now()), undefined, lifetime);
      if (samples.push(await sampleOf(pid)) % SAMPLES_A_MINUTE > 0) continue;
      const minute = samples.slice(-SAMPLES_A_MINUTE);
      const groups = GROUPS.map((group) => {
        const count = median(minute.map((sample) => sample[group].length));
        return `${group} ${median(totalsOf(minute, group))} MB (${count})`;
      });
      console.log(
        `Minute ${samples.length / SAMPLES_A_MINUTE}, ${traffic.scans.length} scans: ${groups.join(', ')}`,
      );
    }
  }

  console.log("Each minute's median of resident memory, and of the number of processes:");
  await Promise.all([watchMemory(), sendSteadyMix(site, traffic, BACKLOG, goesOn)]);
  await settle(site);
  console.log(
    `It made ${traffic.searches} searches, and got ${traffic.receiver.taken.size} webhook messages.`,
  );
  judge([...(await checkNothingLost(site, traffic)), ...checkMemory(samples)]);
}

/** The pool of helpers gains or loses a process now and then, so their size and their number are judged apart. */
function checkMemory(samples: Sample[]): Check[] {
  const counts = samples.map(({ Helpers }) => Helpers.length);
  const eachHelper = totalsOf(samples, 'Helpers').map((total, at) =>
    Math.round(total / (counts[at] || 1)),
  );
  const number = flatnessOf(counts);
  return Object.entries({
    'Server, MB': flatnessOf(totalsOf(samples, 'Server')),
    'Browsers, MB': flatnessOf(totalsOf(samples, 'Browsers')),
    'Average helper, MB': flatnessOf(eachHelper),
    'Number of helpers': {
      ...number,
      isFlat: number.lateMedian <= number.earlyPeak + SPARE_HELPERS,
    },
  }).map(([name, { earlyPeak, lateMedian, isFlat }]) => ({
    name: `${name}: early peak, late median`,
    value: `${earlyPeak}, ${lateMedian}`,
    holds: isFlat,
  }));
}

function totalsOf(samples: Sample[], group: keyof Sample): number[] {
  return samples.map((sample) => Math.round(sample[group].reduce((sum, each) => sum + each, 0)));
}

async function sampleOf(server: number): Promise<Sample> {
  const pids = await pidtree(server, { root: true });
  const { stdout } = await promisify(execFile)('ps', ['-o', 'pid=,rss=,args=', '-p', pids.join()]);
  const sample: Sample = { Server: [], Helpers: [], Browsers: [] };
  for (const line of stdout.trim().split('\n')) {
    const [pid, kilobytes] = line.trim().split(/\s+/).map(Number);
    const group =
      pid === server ? 'Server' : line.includes(process.execPath) ? 'Helpers' : 'Browsers';
    sample[group].push((kilobytes ?? 0) / 1024);
  }
  return sample;
}
