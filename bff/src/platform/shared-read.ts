/** A slow read is kept this many times as long as it took, so it gets a small share of the database. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 30_000;
/** A read this quick is not kept at all, unless a crowd was waiting for it. */
const QUICK_MS = 50;
const CROWD = 8;

/**
 * Wraps a read that everyone makes alike, so that a burst of callers has one under way at a time.
 * While reads are quick and callers few, every caller gets one that began after it asked.
 */
export function sharedRead<Result>(read: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | null = null;
  let waiting = 0;
  let kept: { result: Result; until: number } | null = null;

  async function run(): Promise<Result> {
    const freeMs = waiting < CROWD ? QUICK_MS : 0;
    [next, waiting] = [null, 0];
    if (kept && Date.now() < kept.until) return kept.result;
    const began = Date.now();
    const result = await read();
    const tookMs = Date.now() - began;
    kept = {
      result,
      until: Date.now() + Math.min(LONGEST_REST_MS, REST_FACTOR * (tookMs - freeMs)),
    };
    return result;
  }

  return () => {
    waiting += 1;
    if (!next) running = next = running.then(run, run);
    return next;
  };
}
