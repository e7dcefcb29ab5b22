import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Database } from './connect';

const POLL_MS = 2000;

/** Transactions that name the same thing take turns, until each one's end. */
export async function takeTurn(trx: Database, name: string): Promise<void> {
  await trx.raw('select pg_advisory_xact_lock(hashtextextended(?, 0))', [`phishdown:${name}`]);
}

/** As `takeTurn`, but those who share a turn do not wait for each other. */
export async function shareTurn(trx: Database, name: string): Promise<void> {
  await trx.raw('select pg_advisory_xact_lock_shared(hashtextextended(?, 0))', [
    `phishdown:${name}`,
  ]);
}

/** As `takeTurn`, but it gives false instead of waiting while another transaction has the turn. */
export async function tryTurn(trx: Database, name: string): Promise<boolean> {
  const { rows } = await trx.raw<{ rows: [{ held: boolean }] }>(
    'select pg_try_advisory_xact_lock(hashtextextended(?, 0)) as held',
    [`phishdown:${name}`],
  );
  return rows[0].held;
}

/**
 * Of all processes that call this with one name, one runs `lead` at a time. Its signal aborts when
 * the lock is lost or `stopped` aborts. If it ends by itself, the lock is up for anyone again.
 */
export async function leadAlone(
  url: string,
  name: string,
  stopped: AbortSignal,
  lead: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const pause = (): Promise<void> => sleep(POLL_MS, undefined, { signal: stopped }).catch(() => {});
  while (!stopped.aborted) {
    const client = new pg.Client({ connectionString: url, keepAlive: true });
    const term = new AbortController();
    const end = (): void => term.abort();
    client.on('error', end);
    stopped.addEventListener('abort', end);
    try {
      await client.connect();
      while (!term.signal.aborted && !(await tryLock(client, name))) await pause();
      if (!term.signal.aborted) await lead(term.signal);
    } catch {
      // Postgres is away. The next round finds it again.
    } finally {
      stopped.removeEventListener('abort', end);
      await client.end();
    }
    await pause();
  }
}

async function tryLock(client: pg.Client, name: string): Promise<boolean> {
  const { rows } = await client.query<{ held: boolean }>(
    'select pg_try_advisory_lock(hashtextextended($1, 0)) as held',
    [`phishdown:${name}`],
  );
  return rows[0]?.held ?? false;
}
