import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { candidateFolders } from '../local/binaries';
import { TABLE_LEFT_EMPTY } from './dump';

/** `pg_dump` refuses a server that is newer than itself. */
export function findPgDump(serverMajor: number): string | undefined {
  return [...candidateFolders(), ...(process.env.PATH ?? '').split(path.delimiter)]
    .map((folder) => path.join(folder, 'pg_dump'))
    .find((program) => {
      const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
      return Number(/\) (\d+)/.exec(stdout)?.[1]) >= serverMajor;
    });
}

export async function runPgDump(
  program: string,
  url: string,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  // Other accounts can read a process's arguments, but not its environment.
  const address = new URL(url);
  const password = address.password && { PGPASSWORD: decodeURIComponent(address.password) };
  address.password = '';
  const args = ['--format=custom', `--exclude-table-data=${TABLE_LEFT_EMPTY}`, `--file=${file}`];
  const child = spawn(program, [`--dbname=${address.href}`, '--no-password', ...args], {
    env: { ...process.env, ...password },
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
  });
  const [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== 0) throw new Error(errors.trim() || 'pg_dump failed.');
}
