import { mkdirSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { lock } from 'proper-lockfile';
import { Cluster } from './cluster';

const USERS_LOCK = "hashtext('phishdown:local-users')";

export interface LocalPostgres {
  url: string;
  major: number;
  /** Stops the server, unless another process still uses it. */
  release(): Promise<void>;
}

/**
 * Starts the Postgres that keeps its files in `dataDir`, or joins it if it runs: for another
 * process, or for one that was killed. Every user holds a shared lock, and the last one out stops it.
 */
export async function useLocalPostgres(dataDir: string): Promise<LocalPostgres> {
  const folder = path.resolve(dataDir);
  mkdirSync(folder, { recursive: true });
  return inTurn(folder, async () => {
    const cluster = new Cluster(folder);
    const { url, client } = await join(cluster).catch(async () => {
      await cluster.start();
      return join(cluster);
    });
    const release = (): Promise<void> =>
      inTurn(folder, async () => {
        if (await leave(client)) await cluster.stop();
      });
    return { url, major: cluster.major, release };
  });
}

async function join(cluster: Cluster): Promise<{ url: string; client: pg.Client }> {
  const url = cluster.url();
  if (!url) throw new Error('Postgres is not running.');
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  client.on('error', () => {});
  await client.connect();
  await client.query(`select pg_advisory_lock_shared(${USERS_LOCK})`);
  return { url, client };
}

/** Whether this was the last user. One whose connection is gone cannot tell, and says no. */
async function leave(client: pg.Client): Promise<boolean> {
  const answer = await client
    .query<{ alone: boolean }>(`select pg_try_advisory_lock(${USERS_LOCK}) as alone`)
    .catch(() => null);
  await client.end();
  return answer?.rows[0]?.alone ?? false;
}

async function inTurn<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const unlock = await lock(folder, {
    lockfilePath: path.join(folder, 'postgres.lock'),
    stale: 10_000,
    retries: { retries: 600, factor: 1, minTimeout: 100 },
  });
  try {
    return await work();
  } finally {
    await unlock();
  }
}
