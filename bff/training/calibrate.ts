import type { Curve } from '../src/verdict/model/curve';
import { exceededBy, scoresOf, shareOf, type Scored } from './metrics';

/** Each score, and the share of unseen honest examples that may reach it by the model alone. */
export const FALSE_ALARMS = {
  url: [
    [0, 0.2],
    [10, 0.05],
    [50, 0.0036],
    [75, 0.0006],
  ],
  page: [
    [0, 0.1],
    [10, 0.03],
    [50, 0.005],
  ],
};

/** Past the last anchor there are too few honest examples to count, so the curve goes on by log-odds. */
const TAIL = {
  url: [[3, 90]],
  page: [
    [2.5, 75],
    [7, 95],
  ],
};

export function scoreCurve(kind: 'url' | 'page', honestLogits: number[]): Curve {
  const anchors = FALSE_ALARMS[kind].map(([score = 0, share = 0]) => [
    exceededBy(honestLogits, share),
    score,
  ]);
  const [last = 0] = anchors.at(-1) ?? [];
  return [...anchors, ...TAIL[kind].map(([further = 0, score = 0]) => [last + further, score])];
}

const BANDS = [0, 10, 25, 50, 75, 101];

/** For the middle of each band of scores, the percentage of phishing in it at even odds. */
export function confidenceCurve(sets: Scored[][]): Curve {
  let floor = 0;
  return BANDS.slice(0, -1).map((from, band) => {
    const to = BANDS[band + 1] as number;
    const inBand = (isPhishing: boolean): number =>
      sets.reduce(
        (sum, rows) =>
          sum + shareOf(scoresOf(rows, isPhishing), (score) => score >= from && score < to),
        0,
      );
    // Never 100: the labels themselves are not that sure.
    floor = Math.min(
      99,
      Math.max(floor, Math.round((100 * inBand(true)) / (inBand(true) + inBand(false)))),
    );
    return [band === 0 ? 0 : (from + to - 1) / 2, floor];
  });
}
