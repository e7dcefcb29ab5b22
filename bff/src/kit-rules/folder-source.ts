import type { RuleOrigin } from '../verdict/kits/types';
import { BadRuleSet } from './files';
import { listFolder, readEntries } from './folder';
import { parseFiles, type ParsedRules, type RuleSet } from './rule-set';

/** Gives a set as it is now. It parses the files again only when they have changed. */
export type RuleSource = () => Promise<RuleSet>;

/** While the folder cannot be read, the rules that were last read from it stay in use. */
export function folderSource(folder: string, origin: RuleOrigin): RuleSource {
  let copy: { listing: string; parsed: Promise<ParsedRules> } | undefined;
  let last: RuleSet = { origin, rules: [], skipped: [], updatedAt: null, error: null };
  return async () => {
    try {
      const entries = await listFolder(folder, origin);
      const listing = JSON.stringify(entries);
      if (copy?.listing !== listing) {
        const parsed = readEntries(folder, entries).then((files) => parseFiles(files, origin));
        copy = { listing, parsed };
      }
      const newest = Math.max(0, ...entries.map(({ changedAtMs }) => changedAtMs));
      const updatedAt = newest > 0 ? new Date(newest) : null;
      last = { origin, ...(await copy.parsed), updatedAt, error: null };
      return last;
    } catch (error) {
      if (!(error instanceof BadRuleSet)) throw error;
      return { ...last, error: error.message };
    }
  };
}

/** The sets that need no database. */
export function folderSources(publicFolder: string | null, ownFolder: string | null): RuleSource[] {
  return [
    ...(publicFolder ? [folderSource(publicFolder, 'public')] : []),
    ...(ownFolder ? [folderSource(ownFolder, 'own')] : []),
  ];
}
