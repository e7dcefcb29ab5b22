import { existsSync } from 'node:fs';
import path from 'node:path';
import { backUp, restore } from '@phishdown/db/backup';
import { hasLocalPostgres } from '@phishdown/db/local';
import { openArtifacts, openDatabase } from '../app/runtime';
import type { Settings } from '../app/settings';
import { artifactFolderOf, copyBucketTo, restoreBucketFrom } from '../artifacts/backup';
import { withSweepPaused } from '../artifacts/upkeep';
import { Lifetime } from '../platform/lifetime';
import { createLogger } from '../platform/log';

const NOTHING_TO_BACK_UP = 'There is no data here. Check DATABASE_URL and DATA_DIR.';

export function backUpTo(file: string, settings: Settings): Promise<void> {
  if (!existsSync(path.dirname(file)))
    throw new Error(`The folder ${path.dirname(file)} does not exist.`);
  if (!settings.DATABASE_URL && !hasLocalPostgres(settings.DATA_DIR))
    throw new Error(NOTHING_TO_BACK_UP);
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl } = await openDatabase(settings, lifetime);
    if (!(await db.schema.hasTable('scans'))) throw new Error(NOTHING_TO_BACK_UP);
    const artifacts = openArtifacts({
      settings,
      lifetime,
      db,
      log: createLogger(settings.LOG_LEVEL),
    });
    const folder = artifactFolderOf(file);
    let copied = 0;
    // Every artifact that the dump names must still be in the bucket when its turn comes.
    await withSweepPaused(db, () =>
      backUp(db, databaseUrl, file, {
        signal: lifetime.signal,
        beforeKeeping: async () => void (copied = await copyBucketTo(db, artifacts, folder)),
      }),
    );
    console.log(`Backed up to ${file}`);
    if (copied > 0)
      console.log(
        `The bucket's ${copied.toLocaleString('en-US')} artifacts are in ${folder}. Keep it beside the file.`,
      );
  });
}

export function restoreFrom(file: string, replace: boolean, settings: Settings): Promise<void> {
  if (!existsSync(file)) throw new Error(`The file ${file} does not exist.`);
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl } = await openDatabase(settings, lifetime);
    const artifacts = openArtifacts({
      settings,
      lifetime,
      db,
      log: createLogger(settings.LOG_LEVEL),
    });
    const folder = artifactFolderOf(file);
    await restore(databaseUrl, file, { replace, signal: lifetime.signal }).catch((cause: Error) => {
      throw new Error(`Nothing was restored or changed. ${cause.message}`, { cause });
    });
    const lacking = await restoreBucketFrom(db, artifacts, folder);
    console.log(`Restored from ${file}`);
    if (lacking > 0)
      console.error(
        `${lacking.toLocaleString('en-US')} artifacts were not found in ${folder}. They can be read only while ARTIFACT_STORE_URL names the bucket that holds them.`,
      );
  });
}
