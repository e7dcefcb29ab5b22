import calibration from './model/confidence.json';
import { interpolate } from './model/curve';

/**
 * How sure a score is, in percent: the share of phishing among unseen examples that scored about
 * the same, when phishing and honest ones are equally common.
 */
export function confidenceOf(score: number): number {
  return Math.round(interpolate(calibration, score));
}
