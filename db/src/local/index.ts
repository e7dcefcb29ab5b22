import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { lock } from 'proper-lockfile';
import { Cluster } from './cluster';

const REJOIN_MS = 500;
const USERS_LOCK = "hashtext('phishdown:local-users')";

export interface LocalPostgres {
  url: string;
  /** Stops the server, unless another process still uses it. */
  release(): Promise<void>;
}

export function hasLocalPostgres(dataDir: string): boolean {
  return existsSync(path.join(dataDir, 'postgres'));
}

/**
 * Starts the Postgres that keeps its files in `dataDir`, or joins it if it runs: for another
 * process, or for one that was killed. Every user holds a shared lock, and the last one out stops it.
 */
export async function useLocalPostgres(dataDir: string): Promise<LocalPostgres> {
  const folder = path.resolve(dataDir);
  // It holds contacts and the operator's token, and may be made inside a checkout.
  if (mkdirSync(folder, { recursive: true })) writeFileSync(path.join(folder, '.gitignore'), '*\n');
  const cluster = new Cluster(folder);
  const enter = (port?: string): Promise<Membership> =>
    inTurn(folder, () => join(cluster).catch(() => cluster.start(port).then(() => join(cluster))));

  let membership = await enter();
  const { url } = membership;
  let isWanted = true;
  let rejoining = Promise.resolve();
  // If the server dies it is started again, on the port that everyone already knows.
  const rejoin = async (): Promise<void> => {
    await sleep(REJOIN_MS);
    try {
      membership = await enter(new URL(url).port);
      watch();
    } catch {
      if (isWanted) await rejoin();
    }
  };
  const watch = (): void => {
    membership.client.once('end', () => {
      if (isWanted) rejoining = rejoin();
    });
  };
  watch();

  const release = async (): Promise<void> => {
    isWanted = false;
    await rejoining;
    await inTurn(folder, async () => {
      if (await leave(membership.client)) await cluster.stop();
    });
  };
  return { url, release };
}

interface Membership {
  url: string;
  client: pg.Client;
}

async function join(cluster: Cluster): Promise<Membership> {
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
