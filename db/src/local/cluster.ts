import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import getPort from 'get-port';
import { findBinaries, type Binaries } from './binaries';
import { toolRunner, type RunTool } from './run-tool';

/** A Postgres data folder under `dataDir`, and the server on it. */
export class Cluster {
  private readonly folder: string;
  private readonly passwordFile: string;
  private readonly binaries: Binaries;
  private readonly run: RunTool;

  constructor(dataDir: string) {
    this.folder = path.join(dataDir, 'postgres');
    this.passwordFile = path.join(dataDir, 'postgres-password');
    const version = this.read('PG_VERSION');
    this.binaries = findBinaries(version === null ? null : Number(version));
    this.run = toolRunner(this.binaries, this.folder);
  }

  /** The address that the server last announced; it may since have died. */
  url(): string | null {
    const port = this.read('postmaster.pid')?.split('\n')[3];
    if (!port) return null;
    const password = readFileSync(this.passwordFile, 'utf8');
    return `postgres://phishdown:${password}@127.0.0.1:${port}/postgres`;
  }

  async start(port?: string): Promise<void> {
    if (!existsSync(this.folder)) await this.create();
    const options = `-h 127.0.0.1 -p ${port ?? (await getPort({ host: '127.0.0.1' }))} -k ""`;
    try {
      // pg_ctl pastes its arguments into a shell command, so it learns of the folder through PGDATA.
      await this.run('pg_ctl', (at) => {
        const folder = escapeForDoubleQuotes(at);
        return ['start', '-l', `${folder}/log`, '-o', `-D "${folder}" ${options}`];
      });
    } catch (cause) {
      const log = this.read('log')?.trim().split('\n').slice(-5).join('\n') ?? String(cause);
      throw new Error(`Postgres did not start in ${this.folder}:\n${log}`, { cause });
    }
  }

  async stop(): Promise<void> {
    if (this.url()) await this.run('pg_ctl', () => ['stop', '-m', 'fast']);
  }

  /** Built aside and then renamed, so that an interrupted first start leaves no broken cluster. */
  private async create(): Promise<void> {
    const partial = `${this.folder}.new`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { mode: 0o700 });
    const password = randomBytes(24).toString('hex');
    writeFileSync(this.passwordFile, password, { mode: 0o600 });

    // Readable by the account that runs initdb, and by no other: its folder is private.
    writeFileSync(path.join(partial, 'password'), password, { mode: 0o644 });
    await toolRunner(this.binaries, partial)('initdb', (at) => [
      ...['-D', `${at}/data`, '-U', 'phishdown', `--pwfile=${at}/password`],
      ...['--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'],
    ]);
    renameSync(path.join(partial, 'data'), this.folder);
    rmSync(partial, { recursive: true });
  }

  private read(name: string): string | null {
    const file = path.join(this.folder, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : null;
  }
}

function escapeForDoubleQuotes(text: string): string {
  return process.platform === 'win32' ? text : text.replace(/["$\\`]/g, '\\$&');
}
