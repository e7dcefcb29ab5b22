import { setTimeout as sleep } from 'node:timers/promises';
import { connect, countOf, type Database } from '@phishdown/db';
import { startLab, type Lab } from '../../lab/lab';
import { startCertstream, type Certstream } from '../../lab/services/certstream';
import { hasS3Server, NO_S3_SERVER } from '../../lab/services/s3';
import { enqueue } from '../../src/platform/jobs';
import type { Lifetime } from '../../src/platform/lifetime';
import { throwawayPostgres } from '../postgres';
import { startBucket, type Bucket } from './bucket';
import { Client, OPERATOR_TOKEN } from './client';
import { Fleet, type Role } from './fleet';

const SETTLE_MS = 420_000;
const PLENTY = '1000000';

/** The built product with everything switched on, and the lab around it. */
export interface Installation {
  lifetime: Lifetime;
  lab: Lab;
  stream: Certstream;
  db: Database;
  /** Null on a machine without SeaweedFS. */
  bucket: Bucket | null;
  fleet: Fleet;
  client: Client;
}

export async function startInstallation(
  lifetime: Lifetime,
  processes: Partial<Record<Role, number>>,
): Promise<Installation> {
  const hasBucket = hasS3Server();
  if (!hasBucket) console.error(`${NO_S3_SERVER} This run goes without a bucket.`);
  const [lab, stream, { url, folder }, bucket] = await Promise.all([
    startLab(),
    startCertstream(),
    throwawayPostgres(lifetime),
    hasBucket ? startBucket(lifetime) : null,
  ]);
  const db = connect(url);
  lifetime.onStop(() => Promise.all([lab.close(), stream.close(), db.destroy()]));
  const settings = {
    ...lab.settings,
    ...lab.messageSettings,
    ...bucket?.settings,
    DATABASE_URL: url,
    OPERATOR_TOKEN,
    SCAN_CREDITS: PLENTY,
    SCAN_CONCURRENCY: '2',
    RATE_LIMIT_EXEMPT_CIDRS: '127.0.0.1',
    WEBHOOK_ALLOW_CIDRS: '127.0.0.1/32',
    NAME_STREAM_URL: stream.url,
    WATCH_DAILY_SCANS: PLENTY,
  };
  const fleet = new Fleet(settings, folder);
  lifetime.onStop(() => fleet.stop());
  await fleet.start(processes);
  return { lifetime, lab, stream, db, bucket, fleet, client: new Client(fleet, lifetime) };
}

/** Waits until no work is left, or gives up. The checks then tell what is missing. */
export async function settle({ db, lifetime }: Installation): Promise<void> {
  const giveUpAt = Date.now() + SETTLE_MS;
  const drain = async (): Promise<void> => {
    while (Date.now() < giveUpAt && (await workLeft(db).catch(() => 1)) > 0)
      await sleep(1000, undefined, lifetime);
  };
  console.error('Waiting for the work to end…');
  await drain();
  // The schedule would run these within ten minutes.
  for (const task of ['revive_jobs', 'tend_watch', 'move_to_bucket'] as const)
    await enqueue(db, task, {}, { maxAttempts: 1 });
  await drain();
}

async function workLeft(db: Database): Promise<number> {
  // In this order, because a job may leave a delivery behind.
  const jobs = await countOf(
    db('graphile_worker.jobs').whereRaw(
      'locked_at is not null or attempts < max_attempts and (attempts > 0 or run_at <= now())',
    ),
  );
  return jobs + (await countOf(db('webhook_deliveries').where({ status: 'pending' })));
}
