import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('remote_releases', (table) => {
    table.increments('id');
    table.text('remote').notNullable();
    table.text('url').notNullable();
    table.timestamp('released_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('rolled_back_at');
  });

  await db.schema.alterTable('scans', (table) => {
    table.boolean('is_purged').notNullable().defaultTo(false);
    table.index('id', 'scans_pending_index', { predicate: db.whereRaw("status = 'pending'") });
    table.index('completed_at', 'scans_kept_index', { predicate: db.whereRaw('not is_purged') });
  });
  await db.schema.alterTable('held_entries', (table) => table.index('scan_id'));
  // Counts of requests are not worth a write to the log, or keeping through a crash.
  await db.raw('alter table rate_limits set unlogged');
}

export async function down(db: Knex): Promise<void> {
  await db.raw('alter table rate_limits set logged');
  await db.raw('drop index scans_pending_index, held_entries_scan_id_index');
  await db.schema.alterTable('scans', (table) => table.dropColumn('is_purged'));
  await db.schema.dropTable('remote_releases');
}
