import type { Finding, ThreatLevel } from '@phishdown/contract';
import { GROUP_CAPS, type Group, type RuleHit } from './rule';

const TOP_SCORE = 100;
const MAX_EVIDENCE = 400;

export interface Tally {
  score: number;
  /** The weightiest first. Their points add up to the score. */
  findings: Finding[];
}

/** Where a group or the whole is over its cap, its hits share the cap in proportion. */
export function tally(hits: RuleHit[]): Tally {
  const inGroups = [...new Set<Group>(hits.map(({ group }) => group))].flatMap((group) =>
    fitUnder(
      GROUP_CAPS[group],
      hits.filter((hit) => hit.group === group).map((hit) => ({ hit, points: hit.points })),
    ),
  );
  const findings = fitUnder(TOP_SCORE, inGroups)
    .sort((a, b) => b.points - a.points)
    .map(({ hit, points }) => findingOf(hit, points));
  return { score: totalOf(findings), findings };
}

function findingOf(hit: RuleHit, points: number): Finding {
  const { id, group, description, factors } = hit;
  const [severity, evidence] = [severityOf(hit.points), hit.evidence.slice(0, MAX_EVIDENCE)];
  const finding: Finding = { id, group, description, points, severity, evidence };
  if (factors) finding.factors = factors;
  return finding;
}

function totalOf(items: { points: number }[]): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}

function fitUnder<Item extends { points: number }>(cap: number, items: Item[]): Item[] {
  const total = totalOf(items);
  if (total <= cap) return items;
  // Rounding the running sum keeps the whole exact.
  let sum = 0;
  return items.map((item) => {
    const before = Math.round((sum * cap) / total);
    sum += item.points;
    return { ...item, points: Math.round((sum * cap) / total) - before };
  });
}

function severityOf(points: number): ThreatLevel {
  if (points >= 45) return 'critical';
  if (points >= 25) return 'high';
  return points >= 10 ? 'medium' : 'low';
}
