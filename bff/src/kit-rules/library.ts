import type { Database } from '@phishdown/db';
import { sha256Of } from '../platform/sha256';
import { folderSources, type RuleSource } from './folder-source';
import type { KitPlan } from './plan';
import { parseFiles, type ParsedRules, type RuleSet } from './rule-set';
import { findDownload, readDownloadedFiles } from './store';

/** Gives a function that reads the sets as they are now, the public one first. Without a database, no download is among them. */
export function openRuleSets(db: Database | null, plan: KitPlan): () => Promise<RuleSet[]> {
  const sources = [
    ...(db && plan.zip ? [downloadSource(db, plan.zip)] : []),
    ...folderSources(plan.publicFolder, plan.ownFolder),
  ];
  return () => Promise.all(sources.map((read) => read()));
}

function downloadSource(db: Database, zip: NonNullable<KitPlan['zip']>): RuleSource {
  let copy: { version: string | null; parsed: Promise<ParsedRules> } | undefined;
  return async () => {
    const state = await findDownload(db);
    // A typing error in a new address must not take the rules away, so the old copy waits for a good download.
    const isWanted = zip.mayDownload || state?.url_sha256 === sha256Of(zip.url);
    if (!state || !isWanted)
      return { origin: 'public', rules: [], skipped: [], updatedAt: null, error: null };
    if (copy?.version !== state.zip_sha256) {
      const files = await readDownloadedFiles(db);
      copy = { version: state.zip_sha256, parsed: parseFiles(files, 'public') };
    }
    const { confirmed_at: updatedAt, error } = state;
    return { origin: 'public', ...(await copy.parsed), updatedAt, error };
  };
}
