// The only module that writes `kit_rule_downloads`. Its one row holds the last good copy of the public set.
import { storableJson, type Database, type KitRuleDownloadRow } from '@phishdown/db';
import type { RuleFile } from './files';

const ROW = { name: 'public' };

export type DownloadState = Omit<KitRuleDownloadRow, 'name' | 'files'>;

export function findDownload(db: Database): Promise<DownloadState | undefined> {
  return db('kit_rule_downloads')
    .where(ROW)
    .first('url_sha256', 'zip_sha256', 'etag', 'most_rules', 'confirmed_at', 'error');
}

export async function readDownloadedFiles(db: Database): Promise<RuleFile[]> {
  return (await db('kit_rule_downloads').where(ROW).first('files'))?.files ?? [];
}

export async function saveDownload(
  db: Database,
  copy: Omit<DownloadState, 'confirmed_at' | 'error'>,
  files: RuleFile[],
): Promise<void> {
  await db('kit_rule_downloads')
    .insert({ ...ROW, ...copy, files: storableJson(files), confirmed_at: db.fn.now(), error: null })
    .onConflict('name')
    .merge();
}

export async function confirmDownload(db: Database): Promise<void> {
  await db('kit_rule_downloads').where(ROW).update({ confirmed_at: db.fn.now(), error: null });
}

export async function recordFailure(db: Database, error: string): Promise<void> {
  await db('kit_rule_downloads')
    .insert({ ...ROW, error })
    .onConflict('name')
    .merge(['error']);
}
