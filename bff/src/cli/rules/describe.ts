import { formatDistanceToNowStrict } from 'date-fns/formatDistanceToNowStrict';
import type { KitPlan } from '../../kit-rules/plan';
import type { RuleSet } from '../../kit-rules/rule-set';

export const SET_NAMES = { public: 'Public rules', own: 'Own rules' };

/** The set's counts, age and last error, on one line. */
export function describeSet(set: RuleSet, { zip }: KitPlan): string {
  const { origin, rules, skipped, updatedAt, error } = set;
  const download = origin === 'public' ? zip : null;
  const scoring = rules.filter(({ kind }) => kind !== 'technique').length;
  const age = updatedAt && formatDistanceToNowStrict(updatedAt, { addSuffix: true });
  return [
    `${rules.length} loaded, ${scoring} of which can score, and ${skipped.length} skipped.`,
    age && (download ? `Last downloaded or found unchanged ${age}.` : `Last changed ${age}.`),
    download && !download.mayDownload && 'OFFLINE is set, and IOK_RULES_URL is not.',
    download?.mayDownload && !age && !error && 'They have not been downloaded yet.',
    error && (download ? `The last download failed. ${error}` : error),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeSkipped({ skipped }: RuleSet): string[] {
  return skipped.map(({ file, cause }) => `Skipped ${file}: ${cause}`);
}
