import type { Finding, ThreatLevel } from '@phishdown/contract';
import { GROUP_CAPS, type Group, type RuleHit } from './rule';

const TOP_SCORE = 100;
const MAX_EVIDENCE = 400;

export interface Tally {
  score: number;
  /** The weightiest first. Their points add up to the score. */
  findings: Finding[];
}

/** The weightiest hits take their points first; the rest get what the caps leave. */
export function tally(hits: RuleHit[]): Tally {
  const spent = new Map<Group, number>();
  let score = 0;
  const findings = hits
    .toSorted((a, b) => b.points - a.points)
    .map(({ id, group, description, evidence, points: wanted }): Finding => {
      const inGroup = spent.get(group) ?? 0;
      const points = Math.min(wanted, GROUP_CAPS[group] - inGroup, TOP_SCORE - score);
      spent.set(group, inGroup + points);
      score += points;
      return {
        id,
        group,
        description,
        severity: severityOf(wanted),
        points,
        evidence: evidence.slice(0, MAX_EVIDENCE),
      };
    });
  return { score, findings };
}

function severityOf(points: number): ThreatLevel {
  if (points >= 45) return 'critical';
  if (points >= 25) return 'high';
  return points >= 10 ? 'medium' : 'low';
}
