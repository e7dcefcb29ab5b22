import type { Curve } from '../src/verdict/model/curve';
import { exceededBy, scoresOf, shareOf, type Scored } from './metrics';

/** Each score, and the share of unseen honest examples that may reach it by the model alone. */
export const FALSE_ALARMS = {
  url: [
    [0, 0.2],
    [10, 0.05],
    [50, 0.003],
    [75, 0.0006],
  ],
  page: [
    [0, 0.1],
    [5, 0.025],
    [10, 0.012],
    [50, 0.0015],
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

const FEWEST_TO_COUNT = 20;
/** Above this share of the honest examples, the log-odds are taken to fall off exponentially. */
const TAIL_FROM = 0.02;

/** The log-odds that `share` of these exceed. Where that is only a handful, it is read from a curve fitted to the tail. */
function levelFor(logits: number[], share: number): number {
  if (share * logits.length >= FEWEST_TO_COUNT) return exceededBy(logits, share);
  const start = exceededBy(logits, TAIL_FROM);
  const excesses = logits.filter((logit) => logit > start).map((logit) => logit - start);
  const mean = excesses.reduce((sum, excess) => sum + excess, 0) / excesses.length;
  return start + mean * Math.log(TAIL_FROM / share);
}

export function scoreCurve(kind: 'url' | 'page', honestLogits: number[]): Curve {
  const anchors = FALSE_ALARMS[kind].map(([score = 0, share = 0]) => [
    levelFor(honestLogits, share),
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
