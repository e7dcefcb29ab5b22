import type { Evidence } from '../../evidence/types';
import type { RuleHit } from '../rule';
import type { PartKind } from './types';

export const SHARED_PARTS_FINDING = 'convicted-kit-parts';

/** Either makes a page malicious. Only a telling part can help to convict it. */
const POINTS = { telling: 60, odd: 50 };

const NAMES: Partial<Record<string, string>> = {
  script: 'collecting script',
  drop: 'drop address',
  bot: 'chat bot',
  wallet: 'wallet',
} satisfies Partial<Record<PartKind, string>>;

/** It quotes only this page, so it tells nothing of the scan that was convicted. */
export function sharedPartHits({ sharedParts }: Evidence): RuleHit[] {
  if (!sharedParts) return [];
  const { parts, isTelling } = sharedParts;
  const names = new Intl.ListFormat('en-GB').format(
    new Set(parts.map(({ kind }) => NAMES[kind] ?? kind)),
  );
  return [
    {
      id: SHARED_PARTS_FINDING,
      group: 'kit',
      points: isTelling ? POINTS.telling : POINTS.odd,
      description: `The page has the same ${names} as a phishing kit that was convicted on another site.`,
      evidence: parts.map(({ kind, label }) => [NAMES[kind], label].join(' ').trim()).join(', '),
    },
  ];
}
