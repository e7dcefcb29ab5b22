import type { Finding } from '@phishdown/contract';
import type { Brand } from '../brands/catalogue';

/** Related signs cannot pile up: a group gives at most this many points. */
export const GROUP_CAPS = {
  impersonation: 70,
  harvesting: 60,
  drainer: 60,
  exfiltration: 55,
  kit: 60,
  name: 55,
  address: 35,
  evasion: 25,
  hosting: 25,
  transport: 15,
  registration: 25,
  reputation: 60,
  list: 80,
  cloaking: 30,
  download: 30,
  model: 95,
} as const;

export type Group = keyof typeof GROUP_CAPS;

/** The groups of findings that say what a page shows or does, whatever its address. */
export const CONTENT_GROUPS: readonly string[] = [
  'impersonation',
  'harvesting',
  'drainer',
  'exfiltration',
  'kit',
] satisfies Group[];

export interface Hit {
  points: number;
  /** The reason, as one plain sentence. */
  description: string;
  /** What caused it, quoted. */
  evidence: string;
  brand?: Brand;
  factors?: Finding['factors'];
}

export interface Rule<Input> {
  /** Stable: programs match on it. */
  id: string;
  group: Group;
  test(input: Input): Hit | null;
}

export type RuleHit = Hit & Pick<Rule<unknown>, 'id' | 'group'>;

export function applyRules<Input>(rules: Rule<Input>[], input: Input): RuleHit[] {
  const hits: RuleHit[] = [];
  for (const rule of rules) {
    const hit = rule.test(input);
    if (hit) hits.push({ id: rule.id, group: rule.group, ...hit });
  }
  return hits;
}
