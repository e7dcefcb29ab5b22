import type { Scan } from '@phishdown/contract';
import { useEffect, useState } from 'react';

const PROGRESS_TICK_MS = 1000;
const MAX_PROGRESS_STEP = 15;
const PROGRESS_CAP = 95;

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
export function useProgress(stage: Scan['stage']): number {
  const floor = STAGE_PROGRESS[stage];
  const [crept, setCrept] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => {
      const step = Math.random() * MAX_PROGRESS_STEP;
      setCrept((last) => Math.min(Math.max(last, floor) + step, PROGRESS_CAP));
    }, PROGRESS_TICK_MS);
    return () => clearInterval(timer);
  }, [floor]);
  return Math.max(crept, floor);
}
