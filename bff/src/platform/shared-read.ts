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
  let latest: Promise<unknown> = Promise.resolve();
  /** The callers who wait for the read under way to end, and the answer that they will share. */
  let queued: { callers: number; answer: Promise<Result> } | null = null;
  let kept: { result: Result; until: number } | null = null;

  async function answerQueued(): Promise<Result> {
    const callers = queued?.callers ?? 0;
    queued = null;
    if (kept && Date.now() < kept.until) return kept.result;
    const began = Date.now();
    const result = await read();
    kept = { result, until: Date.now() + restMs(Date.now() - began, callers) };
    return result;
  }

  return () => {
    queued ??= { callers: 0, answer: latest.then(answerQueued, answerQueued) };
    queued.callers += 1;
    latest = queued.answer;
    return queued.answer;
  };
}

function restMs(tookMs: number, callers: number): number {
  const costMs = callers < CROWD ? Math.max(0, tookMs - QUICK_MS) : tookMs;
  return Math.min(LONGEST_REST_MS, REST_FACTOR * costMs);
}
