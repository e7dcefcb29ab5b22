import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, cpSync, existsSync, mkdirSync, openSync, renameSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Binaries } from './binaries';

const SHARED_COPIES = '/var/cache/phishdown';

interface Account {
  uid: number;
  gid: number;
}

/** Runs `initdb` or `pg_ctl` on a cluster; `args` is given the path that the tool must use, and so is PGDATA. */
export type RunTool = (tool: string, args: (cluster: string) => string[]) => Promise<void>;

/** Postgres refuses to run as root, so root runs it as another account. */
export function toolRunner(binaries: Binaries, cluster: string): RunTool {
  const account = process.getuid?.() === 0 ? unprivilegedAccount() : undefined;
  const bin = account ? reachableBinaries(binaries, account) : binaries.folder;
  // A folder under /root is closed to that account, but an inherited handle to it is not.
  const byHandle = account !== undefined && !canReach(path.dirname(cluster), account);

  return async (tool, args) => {
    if (account) chownSync(cluster, account.uid, account.gid);
    const handle = byHandle ? openSync(cluster, 'r') : 'ignore';
    const at = byHandle ? '/proc/self/fd/3' : cluster;
    const child = spawn(path.join(bin, tool), args(at), {
      ...account,
      cwd: path.parse(cluster).root,
      env: { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: at },
      stdio: ['ignore', 'ignore', 'pipe', handle],
      // Out of reach of Ctrl-C, which would leave a half-made cluster.
      detached: true,
    });
    if (handle !== 'ignore') closeSync(handle);
    const [errors] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
    if (child.exitCode !== 0) throw new Error(`${tool} failed in ${cluster}: ${errors?.trim()}`);
  };
}

function unprivilegedAccount(): Account {
  for (const name of ['postgres', 'nobody']) {
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name]).stdout));
    if (uid && gid) return { uid, gid };
  }
  throw new Error('Postgres cannot run as root, and there is no "postgres" or "nobody" account.');
}

function canReach(file: string, account: Account): boolean {
  return spawnSync('test', ['-x', file], { ...account, cwd: '/' }).status === 0;
}

function reachableBinaries({ folder, major }: Binaries, account: Account): string {
  if (canReach(path.join(folder, 'postgres'), account)) return folder;
  const copy = path.join(SHARED_COPIES, `postgres-${major}`);
  if (!existsSync(copy)) {
    const partial = `${copy}.${process.pid}`;
    mkdirSync(SHARED_COPIES, { recursive: true });
    cpSync(path.dirname(folder), partial, { recursive: true, verbatimSymlinks: true });
    renameSync(partial, copy);
  }
  return path.join(copy, 'bin');
}
