import { countNotUnderstood, type ListReading } from '@phishdown/contract';
import { storableJson, storableText, type Database, type ListSourceRow } from '@phishdown/db';
import { isOnlyPrefixOfEntry, lockListing, replaceEntries, type Change } from '../entries';
import { BadList } from '../formats/meaning';
import { replaceHeld } from '../held';
import type { ListContent } from '../reading/read-list';
import { withListReader, type ListReader } from '../reading/reader';
import { updateSource } from '../sources';
import { download, type Downloader, type SavedList } from './download';
import type { Protection } from './popularity';
import { recentSizes, whyTooSmall, withSize } from './shrinkage';

export const CONNECTION_CUT =
  'The connection closed in the middle of a line, so the download may have been cut short.';

export interface ImportOptions extends Downloader {
  db: Database;
}

/** A list, its row, and whether the operator has asked to take it as it is. */
export interface ImportOrder {
  location: string;
  row: ListSourceRow;
  /** Reads the list even if it is unchanged, and accepts it even if it has shrunk or looks cut. */
  isForced: boolean;
}

export type ImportResult = { name: string } & (
  | { outcome: 'unchanged'; entries: number }
  | { outcome: 'dropped'; removed: number }
  | { outcome: 'failed'; error: string; reading?: ListReading | null }
  | ({ outcome: 'imported'; reading: ListReading } & Change)
);

/** Whatever is wrong with a list is recorded beside its last good copy, which stays in use. */
export async function importList(
  options: ImportOptions,
  order: ImportOrder,
  protection: Protection,
): Promise<ImportResult> {
  const { id, name } = order.row;
  try {
    return await withListReader(options.stopped, (reader) =>
      importWith(reader, options, order, protection),
    );
  } catch (error) {
    if (!(error instanceof BadList)) throw error;
    await updateSource(options.db, id, { error: error.message });
    return { name, outcome: 'failed', error: error.message };
  }
}

async function importWith(
  { file, pool }: ListReader,
  options: ImportOptions,
  { location, row, isForced }: ImportOrder,
  protection: Protection,
): Promise<ImportResult> {
  const { db } = options;
  const { id, name } = row;
  const now = new Date();
  const known = !isForced && row.version?.protection === protection.version ? row.version : null;
  const got = await download(options, location, file, known);
  if (!got) {
    await updateSource(db, id, { current_at: now, error: null });
    return { name, outcome: 'unchanged', entries: row.entries };
  }

  const refuse = async (
    refusal: string,
    reading: ListReading | null,
    command?: string,
  ): Promise<ImportResult> => {
    // The version is forgotten, so that a return to the last good copy is read and shown again.
    await updateSource(db, id, {
      error: refusal,
      version: null,
      last_import: storableJson({ at: now.toISOString(), refusal, command, reading }),
    });
    // The list's stored error is public, so only the operator is told of the command.
    const error = command ? `${refusal} To import it anyway, run: ${command}` : refusal;
    return { name, outcome: 'failed', error, reading };
  };
  const content = await pool.run('readList', file, protection.popular);
  if ('refusal' in content) return refuse(content.refusal, content.reading);

  const { reading, held, exceptions, targetFiles } = content;
  const [size, sizes] = [reading.entries + reading.heldBack, isForced ? {} : recentSizes(row, now)];
  const doubt = isForced
    ? null
    : ((await whyLooksCut(db, row, got, content)) ?? whyTooSmall(size, sizes));
  // The command names the list, since a bare `--force` would switch the checks off for every list.
  if (doubt) return refuse(doubt, reading, `phishdown import --force "${name}"`);

  const change = await db.transaction(async (trx) => {
    await lockListing(trx);
    await replaceHeld(trx, id, held);
    await updateSource(trx, id, {
      current_at: now,
      error: null,
      entries: reading.entries,
      skipped: countNotUnderstood(reading),
      held_back: reading.heldBack,
      exceptions,
      version: { ...got.version, protection: protection.version },
      recent_sizes: withSize(sizes, size, now),
      last_import: storableJson({ at: now.toISOString(), refusal: null, reading }),
    });
    return replaceEntries(trx, id, targetFiles);
  });
  return { name, outcome: 'imported', reading, ...change };
}

/** A name that is cut short may be somebody else's: `bank.example.test` becomes `bank.example`. */
async function whyLooksCut(
  db: Database,
  { id }: ListSourceRow,
  { isKnownWhole }: SavedList,
  { unendedLine }: ListContent,
): Promise<string | null> {
  if (unendedLine === null) return null;
  if (!isKnownWhole) return CONNECTION_CUT;
  const isCut =
    unendedLine !== '' && (await isOnlyPrefixOfEntry(db, id, storableText(unendedLine)));
  return isCut
    ? 'Its last line is only the beginning of an earlier entry, so it may have been cut short.'
    : null;
}
