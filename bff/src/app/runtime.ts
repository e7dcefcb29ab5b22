import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkServer, connect, migrate } from '@phishdown/db';
import { hasLocalPostgres, useLocalPostgres } from '@phishdown/db/local';
import { Bucket } from '../artifacts/bucket';
import { ArtifactStore } from '../artifacts/store';
import { Disks } from '../platform/disks';
import { migrateQueue } from '../platform/jobs';
import { Lifetime } from '../platform/lifetime';
import { createLogger, type Logger } from '../platform/log';
import { builtFile } from '../platform/paths';
import { ProcessPool } from '../platform/pool/pool';
import type { ScanAnalysis } from '../scans/analysis/tasks';
import type { ScanRecords } from '../scans/services';
import { scanConcurrency } from './concurrency';
import { bucketAddressOf, type Settings } from './settings';
import { subscribeToTopics } from './subscriptions';
import { USUAL_TIMING, type Timing } from './timing';

/** What every role of a process shares. */
export interface Runtime extends ScanRecords {
  settings: Settings;
  timing: Timing;
  lifetime: Lifetime;
  log: Logger;
  databaseUrl: string;
  disks: Disks;
}

/** Runs `work` on a migrated database, and then stops all that it started. */
export function withRuntime<Result>(
  settings: Settings,
  work: (runtime: Runtime) => Promise<Result>,
  timing = USUAL_TIMING,
): Promise<Result> {
  subscribeToTopics();
  const lifetime = new Lifetime(timing.stopPatience);
  return lifetime.run(async () => {
    const { log, db, databaseUrl, artifacts } = await openStores(settings, lifetime);
    await migrate(db, () => migrateQueue(databaseUrl, log));
    const analysis = new ProcessPool<ScanAnalysis>({
      program: builtFile('bff', 'analysis.mjs'),
      // Each scan may have a slow page in both of its views, and other work must still find a process.
      size: 2 * scanConcurrency(settings).atWork + 2,
      timeLimitMs: settings.ANALYSIS_TIMEOUT_SECONDS * 1000,
      memoryLimitMb: settings.ANALYSIS_MEMORY_MB,
    });
    lifetime.onStop(() => analysis.close());
    const disks = new Disks(db, foldersWrittenTo(settings), settings.MIN_FREE_DISK_MB);
    return work({ disks, settings, timing, lifetime, log, db, databaseUrl, artifacts, analysis });
  });
}

/** The browsers' scratch space, and the database's folder if it is our own. */
export function foldersWrittenTo({ DATABASE_URL, DATA_DIR }: Settings): string[] {
  return DATABASE_URL ? [tmpdir()] : [tmpdir(), path.resolve(DATA_DIR)];
}

/** Opens the database as it is, without migrating it, and the artifact store. */
export async function openStores(
  settings: Settings,
  lifetime: Lifetime,
): Promise<Pick<Runtime, 'log' | 'db' | 'databaseUrl' | 'artifacts'>> {
  const log = createLogger(settings.LOG_LEVEL);
  const { db, databaseUrl } = await openDatabase(settings, lifetime);
  const address = bucketAddressOf(settings);
  const bucket = address && new Bucket(address);
  lifetime.onStop(() => bucket?.close());
  return { log, db, databaseUrl, artifacts: new ArtifactStore(db, bucket, log) };
}

export async function openDatabase(
  settings: Settings,
  lifetime: Lifetime,
): Promise<Pick<Runtime, 'db' | 'databaseUrl'>> {
  const databaseUrl = settings.DATABASE_URL ?? (await startLocalDatabase(settings, lifetime));
  const db = connect(databaseUrl);
  lifetime.onStop(() => db.destroy());
  await checkServer(db).catch((cause: Error & { code?: string }) => {
    throw new Error(`The database of DATABASE_URL cannot be used: ${cause.message || cause.code}`, {
      cause,
    });
  });
  return { db, databaseUrl };
}

async function startLocalDatabase({ DATA_DIR }: Settings, lifetime: Lifetime): Promise<string> {
  // In the wrong folder, a command would otherwise seem to answer for the site.
  if (!hasLocalPostgres(DATA_DIR))
    console.error(`Making a new database in ${path.resolve(DATA_DIR)}…`);
  const postgres = await useLocalPostgres(DATA_DIR).catch((cause: Error) => {
    throw new Error(`The database in DATA_DIR cannot be used: ${cause.message}`, { cause });
  });
  lifetime.onStop(() => postgres.release());
  return postgres.url;
}
