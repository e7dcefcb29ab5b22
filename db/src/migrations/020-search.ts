import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  // No foreign key: a deleted scan's row must stay until its terms have been taken out.
  await db.schema.createTable('search_scans', (table) => {
    table.integer('scan_id').primary();
    table.boolean('is_private').notNullable();
    table.integer('key_id');
    table.jsonb('texts').notNullable();
    table.jsonb('shown').notNullable();
    table.jsonb('facts').notNullable();
  });
  await db.raw(
    'create index search_scans_private_index on search_scans (scan_id) where is_private',
  );
  // Scans of format version 1 have no UUID in their row, so only their entry tells it.
  await db.raw(`
    create index scans_uuid_index on scans (uuid) where uuid is not null;
    create index search_scans_uuid_index on search_scans ((shown ->> 'uuid'))`);

  // The free space lets a bitmap be rewritten on its own page, with no new index entry.
  await db.raw(`
    create table search_terms (
      block integer not null,
      term text collate "C" not null,
      slots smallint[],
      bits bit(8192),
      primary key (term, block)
    ) with (fillfactor = 80, autovacuum_vacuum_scale_factor = 0.02)`);
}

export async function down(db: Knex): Promise<void> {
  await db.raw('drop index scans_uuid_index');
  for (const name of ['search_terms', 'search_scans']) await db.schema.dropTable(name);
}
