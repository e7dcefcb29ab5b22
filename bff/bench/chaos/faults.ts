// Uses the product on four processes while it kills them and takes the bucket away, and checks that nothing is lost.
import { setTimeout as sleep } from 'node:timers/promises';
import { countOf } from '@phishdown/db';
import type { Lifetime } from '../../src/platform/lifetime';
import type { BucketFault } from '../load/bucket';
import { allKept, judge, type Check } from '../load/checks';
import { settle, startInstallation, type Installation } from '../load/installation';
import { checkNothingLost } from '../load/losses';
import { Traffic } from '../load/traffic';

/** Each round sends 8 scans, a batch, a look-alike name, and a report of each scam among those scans. */
export const ROUNDS = { short: 2, full: 20 };
const SCANS_IN_ROUND = 8;
const BATCH_LINKS = 4;
const REQUEST_GAP_MS = 1000;
const FAULT_GAP_MS = 3000;
const RESUME_SECONDS = 30;
/** A worker leaves the bucket alone for 30 s after it has failed, so a shorter pause would never see it used again. */
const BUCKET_PAUSE_SECONDS = 45;
const LONGEST_OUTAGE_SECONDS = 90;

export async function runFaults(lifetime: Lifetime, rounds: number): Promise<void> {
  const site = await startInstallation(lifetime, { web: 2, worker: 2 });
  const traffic = await Traffic.prepare(site);

  let isLoading = true;
  const [, faults, outages, resumeSeconds] = await Promise.all([
    sendLoad(traffic, rounds, lifetime).finally(() => (isLoading = false)),
    breakThings(site, () => isLoading),
    takeBucketAway(site, () => isLoading),
    longestOrphanSeconds(site, () => isLoading),
  ]);
  await settle(site);

  console.table({ faults: { ...faults, bucket: outages.length } });
  const diverted = outages.reduce((sum, count) => sum + count, 0);
  judge([
    ...(await checkNothingLost(site, traffic)),
    ...(await checkReports(site, traffic)),
    ...(site.bucket
      ? [
          {
            name: 'Artifacts that Postgres took during an outage',
            value: diverted,
            holds: diverted > 0,
          },
        ]
      : []),
    {
      name: "Longest that a dead worker's job stayed locked, s",
      value: resumeSeconds,
      holds: resumeSeconds <= RESUME_SECONDS,
    },
  ]);
  const mails = site.lab.smtp.inbox.map(({ mail }) => mail.messageId);
  // Faults may cause any of these, so they are counted and not checked.
  console.table({
    'Scans that failed after three tries': await countOf(
      site.db('scans').where({ status: 'failed' }),
    ),
    'Notices sent twice, under one Message-ID': mails.length - new Set(mails).size,
    'Webhook messages sent twice, under one ID': traffic.receiver.repeats,
  });
}

async function sendLoad(traffic: Traffic, rounds: number, lifetime: Lifetime): Promise<void> {
  await traffic.sweep();
  for (let round = 0; round < rounds; round += 1) {
    await traffic.batch(BATCH_LINKS);
    await traffic.announceCopy('file');
    for (let sent = 0; sent < SCANS_IN_ROUND; sent += 1) {
      const scan = await traffic.scan();
      if (scan.isScam) await traffic.report(scan);
      await sleep(REQUEST_GAP_MS, undefined, lifetime);
    }
  }
}

async function checkReports({ db, lab }: Installation, { reportIds }: Traffic): Promise<Check[]> {
  const reports = await db('reports').whereIn('report_id', reportIds);
  const approved = await db('cases').where({ is_approved: true }).pluck('id');
  const notices = await db('notices').select('case_id', 'message_id');
  const received = lab.smtp.inbox.map(({ mail }) => mail.messageId);
  return [
    await allKept('Reports that were acted on, or left for the operator', reportIds, (id) =>
      reports.some(
        ({ report_id, status, case_id }) =>
          report_id === id && (status === 'pending') !== approved.some((each) => each === case_id),
      ),
    ),
    await allKept(
      'Approved cases with their two notices',
      approved,
      (id) => notices.filter(({ case_id }) => case_id === id).length === 2,
    ),
    await allKept('Notices that arrived', notices, ({ message_id }) =>
      received.includes(message_id),
    ),
  ];
}

/** Each kind in turn, until the load has ended and each has been tried. */
async function breakThings(
  { fleet, lifetime }: Installation,
  isLoading: () => boolean,
): Promise<Record<string, number>> {
  const kinds: Record<string, (at: number) => unknown> = {
    worker: (at) => fleet.kill('worker', at),
    browsers: (at) => fleet.killBrowsers(at),
    web: (at) => fleet.kill('web', at),
    postgres: () => fleet.crashPostgres(),
  };
  const counts: Record<string, number> = {};
  for (let round = 0; round === 0 || isLoading(); round += 1) {
    for (const [kind, cause] of Object.entries(kinds)) {
      await sleep(FAULT_GAP_MS, undefined, lifetime);
      console.error(`Killing: ${kind}`);
      await cause(round % 2);
      counts[kind] = round + 1;
    }
  }
  return counts;
}

/** Each outage lasts until a worker has met it. Gives the number of artifacts that each diverted to Postgres. */
async function takeBucketAway(
  { bucket, db, lifetime }: Installation,
  isLoading: () => boolean,
): Promise<number[]> {
  const inPostgres = (): Promise<string[] | null> =>
    db('artifacts')
      .whereNotNull('gzipped')
      .pluck('sha256')
      .catch(() => null);
  const outages: number[] = [];
  // A scan or two should reach the bucket first, so that their followers find it gone.
  await sleep(FAULT_GAP_MS, undefined, lifetime);
  while (bucket && (outages.length === 0 || isLoading())) {
    const fault: BucketFault = outages.length % 2 === 0 ? 'gone' : 'silent';
    console.error(`The bucket is ${fault}`);
    bucket.setFault(fault);
    let [before, diverted]: [string[] | null, number] = [null, 0];
    for (let seconds = 0; diverted === 0 && seconds < LONGEST_OUTAGE_SECONDS; seconds += 1) {
      const now = await inPostgres();
      before ??= now;
      diverted = now?.filter((sha256) => !before?.includes(sha256)).length ?? 0;
      await sleep(1000, undefined, lifetime);
    }
    await sleep(FAULT_GAP_MS, undefined, lifetime);
    console.error('The bucket is back');
    bucket.setFault(null);
    outages.push(diverted);
    for (let seconds = 0; isLoading() && seconds < BUCKET_PAUSE_SECONDS; seconds += 1)
      await sleep(1000, undefined, lifetime);
  }
  return outages;
}

/** Watches, until the load has ended and no job is orphaned, how long jobs stay locked after their worker's last heartbeat. */
async function longestOrphanSeconds(
  { db, lifetime }: Installation,
  isLoading: () => boolean,
): Promise<number> {
  let longest = 0;
  for (
    let seconds = 0;
    isLoading() || (seconds > 4 && seconds < 4 * RESUME_SECONDS);
    await sleep(500, undefined, lifetime)
  ) {
    const row = await db('graphile_worker.jobs')
      .leftJoin('worker_heartbeats', 'pool_id', 'locked_by')
      .whereNotNull('locked_at')
      .first<{ seconds: number | null }>(
        db.raw('max(extract(epoch from now() - greatest(seen_at, locked_at)))::int as seconds'),
      )
      .catch(() => ({ seconds }));
    seconds = row.seconds ?? 0;
    longest = Math.max(longest, seconds);
  }
  return longest;
}
