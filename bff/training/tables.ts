import { SCORE_FROM } from '@phishdown/contract';
import {
  exceededBy,
  precisionAt,
  recallAt,
  recallInterval,
  scoresOf,
  shareOf,
  type Scored,
} from './metrics';

const BASE_RATE = 0.01;
const FALSE_ALARMS = 0.01;
const STRICT_FALSE_ALARMS = 0.001;

type Line = Record<string, string | number>;

const isAlarm = (score: number): boolean => score >= SCORE_FROM.high;
const isClean = (score: number): boolean => score < SCORE_FROM.suspicious;

function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function recallsOf(rows: Scored[]): Line {
  const [low, high] = recallInterval(rows, STRICT_FALSE_ALARMS);
  return {
    'recall at 1% false alarms': percent(recallAt(rows, FALSE_ALARMS)),
    'at 0.1%': percent(recallAt(rows, STRICT_FALSE_ALARMS)),
    '95% interval': `${percent(low)} to ${percent(high)}`,
  };
}

export function summarise(rows: Scored[]): Line {
  const [phishing, benign] = [scoresOf(rows, true), scoresOf(rows, false)];
  const [recall, falseAlarms] = [shareOf(phishing, isAlarm), shareOf(benign, isAlarm)];
  return {
    phishing: phishing.length,
    benign: benign.length,
    ...recallsOf(rows),
    'recall at 50': percent(recall),
    'false alarms at 50': percent(falseAlarms, 2),
    'precision at 1% base rate': percent(precisionAt(BASE_RATE, recall, falseAlarms)),
    'benign under 10': percent(shareOf(benign, isClean)),
  };
}

/** A source has one label, so its precision is taken against all rows of the other. */
export function bySource(rows: (Scored & { source: string })[]): Record<string, Line> {
  const threshold = exceededBy(scoresOf(rows, false), FALSE_ALARMS);
  const overall = {
    recall: shareOf(scoresOf(rows, true), isAlarm),
    falseAlarms: shareOf(scoresOf(rows, false), isAlarm),
  };
  const lines = [...new Set(rows.map(({ source }) => source))].map((source): [string, Line] => {
    const own = rows.filter((row) => row.source === source);
    const isPhishing = own[0]?.isPhishing ?? false;
    const scores = scoresOf(own, isPhishing);
    const alarms = shareOf(scores, isAlarm);
    const precision = isPhishing
      ? precisionAt(BASE_RATE, alarms, overall.falseAlarms)
      : precisionAt(BASE_RATE, overall.recall, alarms);
    return [
      source,
      {
        label: isPhishing ? 'phishing' : 'benign',
        rows: scores.length,
        [`over the 1% threshold (${threshold})`]: percent(
          shareOf(scores, (score) => score > threshold),
        ),
        '50 or more': percent(alarms),
        'under 10': percent(shareOf(scores, isClean)),
        'precision at 1% base rate': percent(precision),
      },
    ];
  });
  return Object.fromEntries(lines);
}
