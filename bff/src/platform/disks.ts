import { statfs } from 'node:fs/promises';
import { formatNumber, type HealthProblem } from '@phishdown/contract';
import { isDiskFull, type Database } from '@phishdown/db';

const MB = 1024 * 1024;
/** Postgres cannot be asked how much room it has, so its disk counts as full for a while after it says so. */
const AFTER_REFUSAL_MS = { untilRetry: 20_000, untilForgotten: 60_000 };

/** Null if the file system does not tell. */
export async function freeMegabytes(folder: string): Promise<number | null> {
  const stats = await statfs(folder).catch(() => null);
  if (!stats?.blocks) return null;
  const hasNoInodes = stats.files > 0 && stats.ffree === 0;
  return hasNoInodes ? 0 : Math.floor((stats.bavail * stats.bsize) / MB);
}

export function shortOfRoom(folders: string[], leastMb: number): HealthProblem {
  return {
    code: 'disk_full',
    title: 'A disk is full',
    detail: `Less than ${formatNumber(leastMb)} MB is free in ${folders.join(' and ')}, so no scan runs on that machine.`,
    remedy:
      'Free some space, or enlarge the disk. Scans then resume by themselves. MIN_FREE_DISK_MB sets the limit.',
  };
}

const DATABASE_FULL: HealthProblem = {
  code: 'disk_full',
  title: "The database's disk is full",
  detail: 'Postgres has refused to write for lack of space, so scans wait.',
  remedy: 'Free some space on its disk, or enlarge it. Scans then resume by themselves.',
};

/** Knows whether the folders that scans write to, and the database, have room. */
export class Disks {
  private refusedAt = -Infinity;

  constructor(
    db: Database,
    private readonly folders: string[],
    private readonly leastMb: number,
  ) {
    db.on('query-error', (error: unknown) => {
      if (isDiskFull(error)) this.refusedAt = Date.now();
    });
  }

  databaseProblems(): HealthProblem[] {
    return Date.now() - this.refusedAt < AFTER_REFUSAL_MS.untilForgotten ? [DATABASE_FULL] : [];
  }

  async problems(): Promise<HealthProblem[]> {
    return [...(await this.folderProblems()), ...this.databaseProblems()];
  }

  async mayHaveRoom(): Promise<boolean> {
    if (Date.now() - this.refusedAt < AFTER_REFUSAL_MS.untilRetry) return false;
    return (await this.folderProblems()).length === 0;
  }

  /** Throws as a write to a full disk would. */
  async requireRoom(): Promise<void> {
    const [problem] = await this.folderProblems();
    if (problem) throw Object.assign(new Error(problem.detail), { code: 'ENOSPC' });
  }

  private async folderProblems(): Promise<HealthProblem[]> {
    const free = await Promise.all(this.folders.map(freeMegabytes));
    const full = this.folders.filter((_folder, at) => (free[at] ?? Infinity) < this.leastMb);
    return full.length > 0 ? [shortOfRoom(full, this.leastMb)] : [];
  }
}
