import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('api_keys', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.text('role').notNullable();
    table.integer('daily_scans').notNullable();
    table.binary('key_hash').notNullable().unique();
    table.text('created_by').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('last_used_at');
    table.timestamp('revoked_at');
  });
  await db.raw(
    'create unique index api_keys_name_index on api_keys (lower(name)) where revoked_at is null',
  );

  await db.schema.createTable('sign_ins', (table) => {
    table.binary('cookie_hash').primary();
    table.binary('key_hash').notNullable();
    table.timestamp('expires_at').notNullable();
  });
  // Until now the operator token was the only key.
  await db.schema.alterTable('operator_actions', (table) =>
    table.text('actor').notNullable().defaultTo('operator'),
  );

  await db.schema.alterTable('scans', (table) => {
    table.integer('key_id');
    table.jsonb('wrappers');
    table.timestamp('started_at');
  });
  await db.schema.createTable('scan_queue', (table) => {
    table.integer('scan_id').primary().references('scans.id').onDelete('cascade');
    table.text('backlog').notNullable().index();
    table.text('lane').notNullable();
    table.smallint('tier').notNullable();
    table.integer('turn').notNullable();
    table.boolean('is_started').notNullable().defaultTo(false);
    table.index(['lane', 'turn']);
    table.index(['is_started', 'tier', 'turn', 'scan_id']);
  });

  await db.schema.createTable('batches', (table) => {
    table.increments('id');
    table.text('name');
    table.binary('access_key_hash').notNullable();
    table.text('made_by');
    table.integer('key_id');
    table.jsonb('account');
    table.integer('duplicates').notNullable();
    table.jsonb('rejected').notNullable();
    table.boolean('is_cancelled').notNullable().defaultTo(false);
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });
  await db.schema.createTable('batch_items', (table) => {
    table.integer('scan_id').primary().references('scans.id').onDelete('cascade');
    table.integer('batch_id').notNullable().references('batches.id').onDelete('cascade').index();
    table.integer('position').notNullable();
    table.integer('line').notNullable();
    table.text('report_id');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.raw('drop table batch_items, batches, scan_queue, sign_ins, api_keys');
  await db.schema.alterTable('scans', (table) =>
    table.dropColumns('key_id', 'wrappers', 'started_at'),
  );
  await db.schema.alterTable('operator_actions', (table) => table.dropColumn('actor'));
}
