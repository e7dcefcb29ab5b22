import { backUp, restore } from '@phishdown/db/backup';
import { Lifetime } from '../lifetime';
import { openDatabase } from '../runtime';
import type { Settings } from '../settings';

export function backUpTo(file: string, settings: Settings): Promise<void> {
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl } = await openDatabase(settings, lifetime);
    if (!(await db.schema.hasTable('scans')))
      throw new Error('This database is empty. Check DATABASE_URL and DATA_DIR.');
    await backUp(databaseUrl, file);
    console.log(`Backed up to ${file}`);
  });
}

export function restoreFrom(file: string, settings: Settings): Promise<void> {
  const lifetime = new Lifetime();
  return lifetime.run(async () => {
    const { db, databaseUrl } = await openDatabase(settings, lifetime);
    await restore(db, databaseUrl, file);
    console.log(`Restored from ${file}`);
  });
}
