// Self-clocked fair queueing. Each visitor, key, batch and purpose has a lane, and the lanes take turns.

/** A tier is served only while those before it are empty. */
export const TIERS = { single: 0, batch: 1, chore: 2 };

/** A lane with nothing queued comes right after the scan that started last. */
const FIRST_STEP = 1;
/** A person's further scans leave gaps, into which the first scans of others fit. */
export const STEPS = { person: 4, steady: 1 };

export interface Lane {
  name: string;
  tier: number;
  /** The number of turns from each of its scans to the next. */
  step: number;
}

/** Where a tier and one of its lanes stand. Each is null if there is no such scan. */
export interface Standing {
  latestStarted: number | null;
  firstWaiting: number | null;
  lastOfLane: number | null;
}

/** The turn of each of `count` new scans. */
export function turnsFor({ step }: Lane, standing: Standing, count: number): number[] {
  const { latestStarted, firstWaiting, lastOfLane } = standing;
  const now = latestStarted ?? (firstWaiting ?? FIRST_STEP) - FIRST_STEP;
  const first = Math.max(now + FIRST_STEP, lastOfLane === null ? 0 : lastOfLane + step);
  return Array.from({ length: count }, (_, index) => first + index * step);
}
