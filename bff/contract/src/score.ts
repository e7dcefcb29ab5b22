export const THREAT_LEVELS = ['low', 'medium', 'high', 'critical'] as const;
export type ThreatLevel = (typeof THREAT_LEVELS)[number];

export const VERDICTS = ['malicious', 'inconclusive', 'suspicious', 'clean'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The lowest score of each band. */
export const SCORE_FROM = { suspicious: 10, medium: 25, high: 50, critical: 75 } as const;

/** A domain younger than this is flagged RISKY. */
export const RISKY_DOMAIN_AGE_DAYS = 180;

export function threatLevelOf(score: number): ThreatLevel {
  if (score >= SCORE_FROM.critical) return 'critical';
  if (score >= SCORE_FROM.high) return 'high';
  return score >= SCORE_FROM.medium ? 'medium' : 'low';
}
