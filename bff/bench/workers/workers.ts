// Three workers share one database and one bucket. Does the work divide evenly, and do they wait for each other?
import type { Product } from '../../lab/product';
import type { Lifetime } from '../../src/platform/lifetime';
import { judge } from '../load/checks';
import { AS_OPERATOR } from '../load/client';
import { settle, startInstallation } from '../load/installation';
import { checkNothingLost } from '../load/losses';
import { sendSteadyMix } from '../load/steady-mix';
import { Traffic } from '../load/traffic';
import { round } from '../measure';
import { countDeadlocks, lockWaitsDuring } from './lock-waits';

const WORKERS = 3;
const ROUNDS = 10;
/** More than the workers have places, so that each can always take a scan. */
const BACKLOG = 10;
const CAUSES_SHOWN = 10;
const MOST_PERCENT = { offEvenShare: 20, waited: 1 };

interface Work {
  scans: number;
  otherJobs: number;
  jobSeconds: number;
}

export async function benchWorkers(lifetime: Lifetime): Promise<void> {
  const site = await startInstallation(lifetime, { web: 1, worker: WORKERS });
  const { db, fleet } = site;
  const traffic = await Traffic.prepare(site);
  const load = sendSteadyMix(site, traffic, BACKLOG, (round) => round < ROUNDS);
  const waits = await lockWaitsDuring(
    db,
    load.then(() => settle(site)),
  );
  const work = await Promise.all(fleet.members.worker.map(workOf));
  const kept = await checkNothingLost(site, traffic);
  await fleet.stop();
  const deadlocks = await countDeadlocks(db);

  const evenShare = sum(work.map(({ scans }) => scans)) / WORKERS;
  const off = 100 * Math.max(...work.map(({ scans }) => Math.abs(scans / evenShare - 1)));
  const waited =
    (100 * sum(waits.seconds.values())) / sum(work.map(({ jobSeconds }) => jobSeconds));
  console.table(Object.fromEntries(work.map((each, at) => [`Worker ${at + 1}`, each])));
  console.log(
    `The longest lock waits in seconds, from ${waits.samples} samples with at most ${waits.mostAtOnce} sessions waiting:`,
  );
  const causes = [...waits.seconds].sort(([, a], [, b]) => b - a).slice(0, CAUSES_SHOWN);
  console.table(Object.fromEntries(causes.map(([cause, seconds]) => [cause, round(seconds)])));
  judge([
    {
      name: `Furthest from an even share of scans, % (target: ${MOST_PERCENT.offEvenShare})`,
      value: round(off),
      holds: off <= MOST_PERCENT.offEvenShare,
    },
    {
      name: `Lock waits, % of the jobs' time (target: ${MOST_PERCENT.waited})`,
      value: round(waited),
      holds: waited <= MOST_PERCENT.waited,
    },
    { name: 'Deadlocks', value: deadlocks, holds: deadlocks === 0 },
    ...kept,
  ]);
}

async function workOf({ url }: Product): Promise<Work> {
  const metrics = await (await fetch(`${url}/metrics`, { headers: AS_OPERATOR })).text();
  const total = (series: string): number =>
    sum(
      [...metrics.matchAll(new RegExp(`^phishdown_job_seconds_${series}.* (\\S+)$`, 'gm'))].map(
        ([, value]) => Number(value),
      ),
    );
  const scans = total('count.*task="scan"');
  return { scans, otherJobs: total('count') - scans, jobSeconds: Math.round(total('sum')) };
}

function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}
