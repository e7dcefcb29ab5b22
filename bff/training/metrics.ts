import { seededRandom } from './random';

const RESAMPLES = 200;

export interface Scored {
  score: number;
  isPhishing: boolean;
}

export function scoresOf(rows: Scored[], isPhishing: boolean): number[] {
  return rows.filter((row) => row.isPhishing === isPhishing).map(({ score }) => score);
}

/** The lowest score that at most `share` of these lie strictly above. */
export function exceededBy(scores: number[], share: number): number {
  const sorted = Float64Array.from(scores).sort();
  return sorted[Math.max(0, Math.ceil(sorted.length * (1 - share)) - 1)] ?? NaN;
}

export function shareOf(scores: number[], test: (score: number) => boolean): number {
  return scores.filter(test).length / scores.length;
}

/** The share of phishing rows strictly above all but `falseAlarms` of the benign ones. Ties lose. */
export function recallAt(rows: Scored[], falseAlarms: number): number {
  const threshold = exceededBy(scoresOf(rows, false), falseAlarms);
  return shareOf(scoresOf(rows, true), (score) => score > threshold);
}

/** A 95% bootstrap interval for `recallAt`. */
export function recallInterval(rows: Scored[], falseAlarms: number): [low: number, high: number] {
  const random = seededRandom(6);
  const recalls = Array.from({ length: RESAMPLES }, () =>
    recallAt(
      rows.map(() => rows[Math.floor(random() * rows.length)] as Scored),
      falseAlarms,
    ),
  );
  return [exceededBy(recalls, 0.975), exceededBy(recalls, 0.025)];
}

/** The share of alarms that are right, when `baseRate` of all links are phishing. */
export function precisionAt(baseRate: number, recall: number, falseAlarms: number): number {
  return (baseRate * recall) / (baseRate * recall + (1 - baseRate) * falseAlarms);
}
