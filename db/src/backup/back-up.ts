import { open, rename, rm } from 'node:fs/promises';
import { majorOf, type Database } from '../connect';
import { dump } from './dump';
import { findPgDump, runPgDump } from './pg-dump';

export interface BackupOptions {
  signal?: AbortSignal;
  /** Saves what belongs with the file. If this fails, an earlier file of that name stays as it was. */
  beforeKeeping?(this: void): Promise<void>;
}

/** Writes one consistent moment of the database to `file`, while it stays in use. */
export async function backUp(
  db: Database,
  url: string,
  file: string,
  { signal, beforeKeeping }: BackupOptions = {},
): Promise<void> {
  const partial = `${file}.partial`;
  await rm(partial, { force: true });
  // It holds contacts and the operator's token.
  const handle = await open(partial, 'wx', 0o600);
  try {
    // Both write the same format, but pg_dump also knows whatever an operator has added to the database.
    const pgDump = findPgDump(await majorOf(db));
    await (pgDump ? runPgDump(pgDump, url, partial, signal) : dump(url, partial, signal));
    await handle.sync();
    await beforeKeeping?.();
    await rename(partial, file);
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}
