import calibration from './model/confidence.json';
import { interpolate } from './model/curve';

/** The calibration of scans that stored no confidence of their own, as those of format version 1 did not. */
export const FIRST_CALIBRATION = [
  [0, 10],
  [17, 67],
  [37, 89],
  [62, 99],
  [87.5, 99],
];

/**
 * How sure a score is, in percent: the share of phishing among unseen examples that scored about
 * the same, when phishing and honest ones are equally common.
 */
export function confidenceOf(score: number, curve = calibration): number {
  return Math.round(interpolate(curve, score));
}
