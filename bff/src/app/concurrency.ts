import { usableCores } from '../platform/cores';
import type { Settings } from './settings';

const MOST_SCANS = 64;
/** Enough to keep the cores busy while a fifth of the sites never answer. */
const SCANS_A_CORE = 10;

/** How many scans a process has under way at most, and how many of those may use the processor at once. */
export function scanConcurrency({ SCAN_CONCURRENCY }: Settings): { most: number; atWork: number } {
  const cores = usableCores();
  const most = SCAN_CONCURRENCY ?? Math.min(MOST_SCANS, SCANS_A_CORE * cores);
  // Each scan has two views at work, and the one more fills the gaps that they leave.
  return { most, atWork: Math.min(most, cores + 1) };
}
