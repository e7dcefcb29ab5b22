import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { areKnownMigrations, MIGRATION_TURN } from '../migrate';
import { tablesOf } from './catalogue';
import { withArchive, type StoredEntry } from './read-archive';
import { inSession } from './session';

/** These belong to the server that was backed up, and to its accounts. */
const NOT_RESTORED =
  /^(?:DATABASE(?: PROPERTIES)?|(?:DEFAULT )?ACL)$|^COMMENT (?:DATABASE|SCHEMA public)\b/;

export interface RestoreOptions {
  signal?: AbortSignal;
  /** Lets the backup take the place of an installation that is stopped. */
  replace?: boolean;
}

/** Restores all of a backup or, in one transaction, leaves the database as it was. */
export function restore(
  url: string,
  file: string,
  { signal, replace = false }: RestoreOptions = {},
): Promise<void> {
  return withArchive(file, (entries) =>
    inSession(url, signal, async (client) => {
      await client.query('begin');
      // A server that starts now waits, and then finds the restored data.
      await client.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [
        `phishdown:${MIGRATION_TURN}`,
      ]);
      await makeRoom(client, replace);
      for (const entry of entries) await apply(client, entry);
      await client.query('reset search_path');
      const { rows } = await client.query<{ name: string }>('select name from knex_migrations');
      if (!areKnownMigrations(rows.map(({ name }) => name)))
        throw new Error('A newer version of PhishDown made this backup. Restore it with that one.');
      // Without statistics, the first queries on a large database would be planned blindly.
      await client.query(`analyze ${(await tablesOf(client)).join(', ')}; commit`);
    }),
  );
}

async function makeRoom(client: pg.Client, replace: boolean): Promise<void> {
  const tables = await tablesOf(client);
  const ours = tables.find((table) => table.endsWith('.knex_migrations'));
  if (!ours) return;
  // Every web process and every worker keeps one connection that listens.
  const { rowCount: listeners } = await client.query(
    "select from pg_stat_activity where datname = current_database() and query ilike 'listen %'",
  );
  if (listeners) throw new Error('PhishDown is running on this database. Stop it first.');
  if (!replace)
    throw new Error(
      'This database is in use already. Restore into an empty one or a new DATA_DIR, or add --replace.',
    );
  const schema = ours.slice(0, -'knex_migrations'.length);
  if (!tables.includes(`${schema}scans`))
    throw new Error("This database is another program's, so it is not replaced.");
  const inOurSchema = tables.filter((table) => table.startsWith(schema));
  await client.query(
    `drop schema if exists graphile_worker cascade; drop table ${inOurSchema.join(', ')} cascade`,
  );
}

async function apply(client: pg.Client, entry: StoredEntry): Promise<void> {
  const { kind, name, sql, copy } = entry;
  if (NOT_RESTORED.test(kind) || NOT_RESTORED.test(`${kind} ${name}`)) return;
  if (copy) await pipeline(entry.rows(), client.query(copyFrom(copy)));
  else if (sql) await client.query(sql);
}
