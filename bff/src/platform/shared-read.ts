/** A slow read is kept this many times as long as it took, so it gets a small share of the database. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 30_000;
/** A read this quick is not kept at all. */
const QUICK_MS = 50;

/**
 * Wraps a read that everyone makes alike, so that a burst of callers has one under way at a time.
 * While reads are quick, every caller gets one that began after it asked.
 */
export function sharedRead<Result>(read: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | null = null;
  let kept: { result: Result; until: number } | null = null;

  async function run(): Promise<Result> {
    next = null;
    if (kept && Date.now() < kept.until) return kept.result;
    const began = Date.now();
    const result = await read();
    const tookMs = Date.now() - began;
    kept = {
      result,
      until: Date.now() + Math.min(LONGEST_REST_MS, REST_FACTOR * (tookMs - QUICK_MS)),
    };
    return result;
  }

  return () => {
    if (!next) running = next = running.then(run, run);
    return next;
  };
}
