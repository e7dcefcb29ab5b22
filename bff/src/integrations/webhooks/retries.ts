const HOUR_MS = 3_600_000;
/** The last one repeats. */
const WAITS_SECONDS = [5, 20, 60, 300, 900, 1800, 3600, 7200];
const TRIED_FOR_MS = 24 * HOUR_MS;
const GONE = 410;

/** How one try ended. */
export interface Outcome {
  /** Null if the receiver took the message. */
  error: string | null;
  replyStatus: number | null;
  /** The wait that the receiver asked for. */
  retryAfterMs?: number;
}

/** The wait until the next try, or null if there is none. */
export function waitAfter(
  { error, replyStatus, retryAfterMs = 0 }: Outcome,
  attempts: number,
  ageMs: number,
): number | null {
  // A message that waited out an outage of ours still gets its share of tries.
  const isSpent = ageMs >= TRIED_FOR_MS && attempts >= WAITS_SECONDS.length;
  if (error === null || replyStatus === GONE || isSpent) return null;
  const seconds = WAITS_SECONDS[Math.min(attempts, WAITS_SECONDS.length) - 1] as number;
  return Math.max(seconds * 1000, Math.min(retryAfterMs, HOUR_MS));
}
