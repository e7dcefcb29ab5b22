import { formatNumber } from '@phishdown/contract';
import { backUp, checkBackup, restore } from '@phishdown/db/backup';
import { hasLocalPostgres } from '@phishdown/db/local';
import { openStores } from '../app/runtime';
import type { Settings } from '../app/settings';
import { artifactFolderOf, copyBucketTo, restoreBucketFrom } from '../artifacts/backup';
import { withSweepPaused } from '../artifacts/upkeep';
import { Lifetime } from '../platform/lifetime';
import { fileToRead, fileToWrite } from './backup-file';

const NOTHING_TO_BACK_UP = 'There is no data here. Check DATABASE_URL and DATA_DIR.';

export function backUpTo(name: string, settings: Settings): Promise<void> {
  const file = fileToWrite(name);
  if (!settings.DATABASE_URL && !hasLocalPostgres(settings.DATA_DIR))
    throw new Error(NOTHING_TO_BACK_UP);
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl, artifacts } = await openStores(settings, lifetime);
    if (!(await db.schema.hasTable('scans'))) throw new Error(NOTHING_TO_BACK_UP);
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
        `The bucket's ${formatNumber(copied)} artifacts are in ${folder}. Keep it beside the file.`,
      );
  });
}

export async function restoreFrom(
  name: string,
  replace: boolean,
  settings: Settings,
): Promise<void> {
  const file = fileToRead(name);
  // Opening the database would make one in a new DATA_DIR, which a wrong file must not leave behind.
  await checkBackup(file).catch(refuse);
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl, artifacts } = await openStores(settings, lifetime);
    const folder = artifactFolderOf(file);
    await restore(databaseUrl, file, { replace, signal: lifetime.signal }).catch(refuse);
    const lacking = await restoreBucketFrom(db, artifacts, folder);
    console.log(`Restored from ${file}`);
    if (lacking > 0)
      console.error(
        `${formatNumber(lacking)} artifacts were not found in ${folder}. They can be read only while ARTIFACT_STORE_URL names the bucket that holds them.`,
      );
  });
}

function refuse(cause: Error): never {
  throw new Error(`Nothing was restored or changed. ${cause.message}`, { cause });
}
