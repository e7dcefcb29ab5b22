import type { Database, ListSourceRow } from '@phishdown/db';
import { lockListing, replaceEntries, type Change } from '../entries';
import { BadList } from '../formats/list-file';
import { readList, type ListContent } from '../formats/read-list';
import { replaceHeld } from '../held';
import { registerSource, updateSource, type ListSource } from '../sources';
import { download, type Downloader } from './download';
import type { Protection } from './popularity';

const LARGE_LIST = 1000;

export interface ImportOptions extends Downloader {
  db: Database;
  /** Reads the list even if it is unchanged, and accepts it even if it has shrunk. */
  force?: boolean;
}

export type ImportResult = { name: string } & (
  | { outcome: 'unchanged'; entries: number }
  | { outcome: 'failed'; error: string }
  | ({ outcome: 'imported'; entries: number; skipped: number; heldBack: number } & Change)
);

/** Whatever is wrong with a list is recorded beside its last good copy, which stays in use. */
export async function importList(
  options: ImportOptions,
  source: ListSource,
  protection: Protection,
): Promise<ImportResult> {
  const { db, force } = options;
  const { name } = source;
  const row = await registerSource(db, source);
  const isCurrent = { current_at: new Date(), error: null };
  try {
    const known = !force && row.version?.protection === protection.version ? row.version : null;
    const got = await download(options, source.location, known);
    if (!got) {
      await updateSource(db, row.id, isCurrent);
      return { name, outcome: 'unchanged', entries: row.entries };
    }
    const content = await readList(got.bytes, protection.popular);
    if (!force) refuseIfShrunk(content, row);
    const { targets, held, skipped, exceptions } = content;
    const counts = { entries: targets.length, skipped };
    const change = await db.transaction(async (trx) => {
      await lockListing(trx);
      await replaceHeld(trx, row.id, held);
      await updateSource(trx, row.id, {
        ...isCurrent,
        ...counts,
        exceptions,
        held_back: held.length,
        version: { ...got.version, protection: protection.version },
      });
      return replaceEntries(trx, row.id, targets);
    });
    return { name, outcome: 'imported', ...counts, ...change, heldBack: held.length };
  } catch (error) {
    if (!(error instanceof BadList)) throw error;
    await updateSource(db, row.id, { error: error.message });
    return { name, outcome: 'failed', error: error.message };
  }
}

/** A download that was cut at a line's end looks like a shorter list. */
function refuseIfShrunk({ targets, held }: ListContent, last: ListSourceRow): void {
  const [now, before] = [targets.length + held.length, last.entries + last.held_back];
  if (now === 0) throw new BadList('It holds no address.');
  if (now >= before * (before >= LARGE_LIST ? 0.5 : 0.2)) return;
  throw new BadList(
    `It shrank from ${before.toLocaleString('en-US')} entries to ${now.toLocaleString('en-US')}. If that is meant, the operator can run "phishdown import --force".`,
  );
}
