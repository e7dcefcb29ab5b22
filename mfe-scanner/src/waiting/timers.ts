import type { Scan } from '@phishdown/contract';
import { useSettled } from '@phishdown/sdk';
import { useEffect, useState } from 'react';

const PROGRESS_TICK_MS = 1000;
const MAX_PROGRESS_STEP = 15;
const PROGRESS_CAP = 95;
const QUEUE_GRACE_MS = 1500;

const STAGE_PROGRESS: Record<Scan['stage'], number> = {
  unknown: 0,
  queued: 0,
  capturing: 20,
  gathering: 60,
  judging: 85,
  done: 100,
};

/** The index of the current one of `count` items, which take turns. */
export function useRotation(count: number, everyMs: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return turn % count;
}

/** A percentage that creeps on by itself, but never trails the scan's real stage. */
export function useProgress(stage: Scan['stage'], isQueued: boolean): number {
  const floor = STAGE_PROGRESS[stage];
  const [crept, setCrept] = useState(0);
  useEffect(() => {
    if (isQueued) return;
    const timer = setInterval(() => {
      const step = Math.random() * MAX_PROGRESS_STEP;
      setCrept((last) => Math.min(Math.max(last, floor) + step, PROGRESS_CAP));
    }, PROGRESS_TICK_MS);
    return () => clearInterval(timer);
  }, [floor, isQueued]);
  return Math.max(crept, floor);
}

/** Every scan passes through the queue, so its place counts only once it has stood there a moment. */
export function useLastingPlace(queue: Scan['queue']): Scan['queue'] {
  const settled = useSettled(queue ? 'queued' : '', QUEUE_GRACE_MS, '');
  return settled ? queue : undefined;
}
