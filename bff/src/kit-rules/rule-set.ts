import { setImmediate as nextTurn } from 'node:timers/promises';
import { BadRule } from '../verdict/kits/bad-rule';
import { parseRule } from '../verdict/kits/parse-rule';
import type { KitRule, RuleOrigin } from '../verdict/kits/types';
import type { RuleFile } from './files';

export interface ParsedRules {
  rules: KitRule[];
  skipped: { file: string; cause: string }[];
}

export interface RuleSet extends ParsedRules {
  origin: RuleOrigin;
  /** When a download last confirmed this copy, or when a folder's newest file changed. */
  updatedAt: Date | null;
  /** Why the last download, or the last reading of the folder, failed. */
  error: string | null;
}

/** A bad file is skipped, and the others are used. */
export async function parseFiles(files: RuleFile[], origin: RuleOrigin): Promise<ParsedRules> {
  const parsed: ParsedRules = { rules: [], skipped: [] };
  const fileById = new Map<string, string>();
  for (const file of files) {
    // A large set takes seconds, during which this process must still answer requests.
    await nextTurn();
    try {
      if ('fault' in file) throw new BadRule(file.fault);
      const rule = parseRule(file.name, file.text, origin);
      const twin = fileById.get(rule.id);
      if (twin) throw new BadRule(`Its id, "${rule.id}", is already that of ${twin}.`);
      fileById.set(rule.id, file.name);
      parsed.rules.push(rule);
    } catch (error) {
      if (!(error instanceof BadRule)) throw error;
      parsed.skipped.push({ file: file.name, cause: error.message });
    }
  }
  return parsed;
}

export function problemsOf({ origin, error, skipped }: RuleSet): string[] {
  return [
    ...(error ? [`The ${origin} kit rules could not be read. ${error}`] : []),
    ...skipped.map(({ file, cause }) => `The kit rule ${file} was skipped. ${cause}`),
  ];
}

/** An own rule replaces the public one of the same id, which lets the operator mend it or turn it off. */
export function rulesInUse(sets: RuleSet[]): KitRule[] {
  const rules = sets.flatMap((set) => set.rules);
  const ownIds = new Set(rules.filter(({ origin }) => origin === 'own').map(({ id }) => id));
  return rules.filter(({ origin, id }) => origin === 'own' || !ownIds.has(id));
}
