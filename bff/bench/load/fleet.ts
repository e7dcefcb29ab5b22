import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProduct, type Product } from '../../lab/product';

/** `start` is both of the others in one process. */
export type Role = 'web' | 'worker' | 'start';

/** The processes of one installation, and the means to hurt them. It signals only what it started. */
export class Fleet {
  readonly members: Record<Role, Product[]> = { web: [], worker: [], start: [] };
  /** How many ended without being told to. */
  crashes = 0;

  constructor(
    private readonly settings: Record<string, string>,
    private readonly dataDir: string,
  ) {}

  get webUrls(): string[] {
    return [...this.members.web, ...this.members.start].map(({ url }) => url);
  }

  /** All at once, so that they race to migrate. */
  async start(counts: Partial<Record<Role, number>>): Promise<void> {
    await Promise.all(
      Object.entries(counts).flatMap(([role, length]) =>
        Array.from({ length }, (_none, at) => this.launch(role as Role, at)),
      ),
    );
  }

  async stop(): Promise<void> {
    await Promise.all(
      Object.values(this.members).flatMap((products) => products.map((product) => product.stop())),
    );
  }

  async kill(role: Role, at: number): Promise<void> {
    const child = this.members[role][at]?.process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
    await this.launch(role, at);
  }

  /** Kills the Chromium of each driver of one worker. */
  killBrowsers(at: number): void {
    for (const pid of childrenOf(this.members.worker[at]?.process.pid).flatMap(childrenOf))
      signal(pid, 'SIGKILL');
  }

  /** An immediate shutdown, with no checkpoint. Whoever holds the local server starts it again. */
  async crashPostgres(): Promise<void> {
    signal(
      Number.parseInt(readFileSync(path.join(this.dataDir, 'postgres/postmaster.pid'), 'utf8')),
      'SIGQUIT',
    );
    await sleep(1000);
  }

  private async launch(role: Role, at: number, triesLeft = 20): Promise<void> {
    try {
      const product = await startProduct(this.settings, role);
      this.members[role][at] = product;
      product.process.once('exit', () => {
        if (product.process.killed) return;
        this.crashes += 1;
        console.error(`A ${role} process ended by itself:\n${product.log().slice(-2000)}`);
      });
    } catch (error) {
      // As a supervisor would, since Postgres may still be recovering.
      if (triesLeft === 0) throw error;
      await sleep(500);
      await this.launch(role, at, triesLeft - 1);
    }
  }
}

function childrenOf(pid: number | undefined): number[] {
  const listed = pid ? spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }).stdout : '';
  return listed.split('\n').filter(Boolean).map(Number);
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has gone already.
  }
}
