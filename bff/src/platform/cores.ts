import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';

/** The cores that this process may keep busy. Node 20 counts the machine's, whatever a container's CPU quota is. */
export function usableCores(cgroup = '/sys/fs/cgroup', cores = availableParallelism()): number {
  const read = (file: string): string => {
    try {
      return readFileSync(path.join(cgroup, file), 'utf8').trim();
    } catch {
      return '';
    }
  };
  // Version 2 of cgroups has one file, and version 1 has two. Without a quota, they say "max" or -1.
  const limit =
    read('cpu.max') || `${read('cpu/cpu.cfs_quota_us')} ${read('cpu/cpu.cfs_period_us')}`;
  const [quota = 0, period = 0] = limit.split(' ').map(Number);
  return quota > 0 && period > 0 ? Math.min(cores, Math.ceil(quota / period)) : cores;
}
