import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Database } from './connect';
import { candidateFolders } from './local/binaries';

/** Writes one consistent moment of the database to `file`, while it stays in use. */
export async function backUp(url: string, file: string): Promise<void> {
  const partial = `${file}.partial`;
  // It holds contacts and the operator's token.
  closeSync(openSync(partial, 'w', 0o600));
  try {
    await runClient('pg_dump', url, [
      '--format=custom',
      '--exclude-table-data=rate_limits',
      `--file=${partial}`,
    ]);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Restores all of a backup or none of it, and only into an empty database, so that nothing is lost. */
export async function restore(db: Database, url: string, file: string): Promise<void> {
  if (await db.schema.hasTable('knex_migrations'))
    throw new Error(
      'This database is in use already. Restore into an empty one, or a new DATA_DIR.',
    );
  await runClient('pg_restore', url, [
    '--single-transaction',
    '--no-owner',
    '--no-privileges',
    path.resolve(file),
  ]);
}

async function runClient(tool: string, url: string, args: string[]): Promise<void> {
  const folders = [...candidateFolders(), ...(process.env.PATH ?? '').split(path.delimiter)];
  const program = folders.map((folder) => path.join(folder, tool)).find((file) => existsSync(file));
  if (!program) {
    throw new Error(
      `${tool} was not found. Install Postgres's client programs, or stop PhishDown and copy DATA_DIR.`,
    );
  }
  // Other accounts can read a process's arguments, but not its environment.
  const address = new URL(url);
  const password = address.password && { PGPASSWORD: decodeURIComponent(address.password) };
  address.password = '';
  const child = spawn(program, [`--dbname=${address.href}`, '--no-password', ...args], {
    env: { ...process.env, ...password },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== 0) throw new Error(errors.trim() || `${tool} failed.`);
}
