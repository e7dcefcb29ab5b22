import { median } from '../measure';

const MOST_GROWTH = 1.05;

export interface Flatness {
  earlyPeak: number;
  lateMedian: number;
  isFlat: boolean;
}

/**
 * The first quarter of the samples is the warm-up. The last quarter's median is compared with the second quarter's
 * peak, because garbage collection and pools that come and go make memory swing without growing.
 */
export function flatnessOf(samples: number[]): Flatness {
  const quarter = Math.floor(samples.length / 4);
  const earlyPeak = Math.max(0, ...samples.slice(quarter, 2 * quarter));
  const lateMedian = median(samples.slice(-quarter));
  // Zero means that the processes were not found.
  return { earlyPeak, lateMedian, isFlat: lateMedian > 0 && lateMedian <= MOST_GROWTH * earlyPeak };
}
