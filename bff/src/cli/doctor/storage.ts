import { randomBytes } from 'node:crypto';
import { isResponsive, type Database } from '@phishdown/db';
import { hasLocalPostgres } from '@phishdown/db/local';
import { openDatabase } from '../../app/runtime';
import { bucketAddressOf, type Settings } from '../../app/settings';
import { Bucket } from '../../artifacts/bucket';
import { readHealth } from '../../monitoring/health';
import type { Lifetime } from '../../platform/lifetime';
import { CheckFailure, off, ok, resultOf, type Check, type Result } from './check';
import { kitRuleChecks } from './kit-rules';

const DATABASE_PATIENCE_MS = 10_000;

export function storageChecks(settings: Settings, lifetime: Lifetime): Check[] {
  let opening: Promise<Database | null> | undefined;
  const database = (): Promise<Database | null> => (opening ??= openUnchanged(settings, lifetime));
  return [
    {
      name: 'Database',
      remedy: settings.DATABASE_URL
        ? 'Check that Postgres is running and writable, and that DATABASE_URL has the right host, name and password.'
        : 'Check that this user may write to DATA_DIR, and read the file postgres/log there.',
      run: async () => checkDatabase(await database()),
    },
    {
      name: 'Workers',
      remedy: 'Start PhishDown once, so that it brings the database up to date.',
      run: async () => checkWorkers(await database().catch(() => null)),
    },
    {
      name: 'Bucket',
      remedy:
        'Check ARTIFACT_STORE_URL and AWS_REGION, and allow the key to get, put and delete objects.',
      run: () => checkBucket(settings).catch(failWithMessage),
    },
    ...kitRuleChecks(settings, database),
  ];
}

/** The messages of our database and bucket modules hold no credentials. */
function failWithMessage(error: Error): never {
  throw new CheckFailure(error.message);
}

/** It neither creates nor migrates a database. Null if there is none yet. */
async function openUnchanged(settings: Settings, lifetime: Lifetime): Promise<Database | null> {
  const { DATABASE_URL, DATA_DIR } = settings;
  if (!DATABASE_URL && !hasLocalPostgres(DATA_DIR)) return null;
  if (DATABASE_URL && !(await isResponsive(DATABASE_URL, DATABASE_PATIENCE_MS)))
    throw new CheckFailure('Postgres did not answer in time.');
  return (await openDatabase(settings, lifetime).catch(failWithMessage)).db;
}

async function checkDatabase(db: Database | null): Promise<Result> {
  if (!db) return off('DATA_DIR holds none yet. The first start makes one.');
  const { rows } = await db.raw<{ rows: [{ version: string; read_only: string }] }>(
    "select current_setting('server_version') as version, current_setting('transaction_read_only') as read_only",
  );
  const [{ version, read_only }] = rows;
  if (read_only === 'on') throw new CheckFailure('Postgres is read-only.');
  return ok(`Postgres ${version} answers.`);
}

async function checkWorkers(db: Database | null): Promise<Result> {
  if (!db || !(await db.schema.hasColumn('worker_heartbeats', 'report')))
    return off('They cannot be checked until this version has started on a working database.');
  const { problems } = await readHealth({ db, disks: { databaseProblems: () => [] } });
  const results = problems.map((problem) => ({ ...resultOf(problem), workers: problem.workers }));
  const worst = results.find(({ outcome }) => outcome === 'FAIL') ?? results[0];
  if (!worst) return ok('At least one is running, and none reports a problem.');
  const where = worst.workers.length > 0 ? ` Reported by ${worst.workers.join(', ')}.` : '';
  return { ...worst, detail: worst.detail + where };
}

async function checkBucket(settings: Settings): Promise<Result> {
  const address = bucketAddressOf(settings);
  if (!address) return off('ARTIFACT_STORE_URL is not set, so artifacts stay in Postgres.');
  const bucket = new Bucket(address);
  const sample = randomBytes(32);
  const name = sample.toString('hex');
  try {
    await bucket.write(name, sample);
    const stored = await bucket.read(name).finally(() => bucket.remove(name));
    if (!stored.equals(sample)) throw new CheckFailure('It did not return what was written.');
    return ok('A test object was written, read and deleted.');
  } finally {
    await bucket.close();
  }
}
