import type { Knex } from 'knex';
import { takeTurn } from './locks';
import * as scans from './migrations/001-scans';
import * as reportsAndFeed from './migrations/002-reports-and-feed';
import * as evidence from './migrations/003-evidence';
import * as listing from './migrations/004-listing';
import * as takedown from './migrations/005-takedown';
import * as operations from './migrations/006-operations';
import * as scanRecord from './migrations/007-scan-record';
import * as listImports from './migrations/008-list-imports';
import * as workerReports from './migrations/009-worker-reports';
import * as noticeSettingsFault from './migrations/010-notice-settings-fault';
import * as takedownDesk from './migrations/011-takedown-desk';
import * as exitsAndLandings from './migrations/012-exits-and-landings';
import * as pageExtras from './migrations/013-page-extras';
import * as keysAndBatches from './migrations/014-keys-and-batches';
import * as kitRules from './migrations/015-kit-rules';
import * as suspects from './migrations/016-suspects';
import * as ownBrands from './migrations/017-own-brands';
import * as lookalikes from './migrations/018-lookalikes';
import * as reviews from './migrations/019-reviews';
import * as search from './migrations/020-search';
import * as campaigns from './migrations/021-campaigns';
import * as caseGroups from './migrations/022-case-groups';
import * as webhooks from './migrations/023-webhooks';
import * as sharing from './migrations/024-sharing';

// Listed here, not read from a folder, so that they survive bundling. Never edit a released one.
const MIGRATIONS = new Map<string, Knex.Migration>([
  ['001-scans', scans],
  ['002-reports-and-feed', reportsAndFeed],
  ['003-evidence', evidence],
  ['004-listing', listing],
  ['005-takedown', takedown],
  ['006-operations', operations],
  ['007-scan-record', scanRecord],
  ['008-list-imports', listImports],
  ['009-worker-reports', workerReports],
  ['010-notice-settings-fault', noticeSettingsFault],
  ['011-takedown-desk', takedownDesk],
  ['012-exits-and-landings', exitsAndLandings],
  ['013-page-extras', pageExtras],
  ['014-keys-and-batches', keysAndBatches],
  ['015-kit-rules', kitRules],
  ['016-suspects', suspects],
  ['017-own-brands', ownBrands],
  ['018-lookalikes', lookalikes],
  ['019-reviews', reviews],
  ['020-search', search],
  ['021-campaigns', campaigns],
  ['022-case-groups', caseGroups],
  ['023-webhooks', webhooks],
  ['024-sharing', sharing],
]);

export const MIGRATION_TURN = 'migrate';

const migrationSource: Knex.MigrationSource<[string, Knex.Migration]> = {
  getMigrations: () => Promise.resolve([...MIGRATIONS]),
  getMigrationName: ([name]) => name,
  getMigration: ([, migration]) => Promise.resolve(migration),
};

/**
 * Brings the schema up to date, then runs `migrateOthers`. Processes that start together take
 * turns, under a lock that Postgres frees if its holder is killed.
 */
export async function migrate(db: Knex, migrateOthers?: () => Promise<void>): Promise<void> {
  await db.transaction(async (lockHolder) => {
    await takeTurn(lockHolder, MIGRATION_TURN);
    await refuseIfNewer(db);
    await db.migrate.latest({ migrationSource });
    await migrateOthers?.();
  });
}

export function areKnownMigrations(names: string[]): boolean {
  return names.every((name) => MIGRATIONS.has(name));
}

async function refuseIfNewer(db: Knex): Promise<void> {
  if (!(await db.schema.hasTable('knex_migrations'))) return;
  if (!areKnownMigrations(await db('knex_migrations').pluck('name')))
    throw new Error(
      'A newer version of PhishDown has upgraded this database. Run that version, or restore a backup from before the upgrade.',
    );
}
