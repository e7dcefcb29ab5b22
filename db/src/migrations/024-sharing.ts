import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('feed_urls', (table) => {
    table.specificType('target', 'text collate "C"').primary();
  });

  await db.schema.createTable('feed_changes', (table) => {
    table.bigint('last_position').primary();
    table.text('mark').notNullable().defaultTo(db.raw('left(md5(random()::text), 8)'));
    table.text('action').notNullable().checkIn(['added', 'removed']);
    table.specificType('targets', 'text[]').notNullable();
    table.timestamp('changed_at').notNullable().defaultTo(db.raw('clock_timestamp()'));
  });
  // Compressing a million names would only slow their import.
  await db.raw('alter table feed_changes alter column targets set storage external');
  // A feed that has not changed yet needs a cursor too.
  await db.raw(
    "insert into feed_changes (last_position, action, targets) values (0, 'added', '{}')",
  );

  await db.schema.createTable('misp_events', (table) => {
    table.uuid('uuid').primary();
    table.text('info').notNullable();
    table.text('plain_info').notNullable();
    table.text('date').notNullable();
    table.timestamp('changed_at').notNullable();
  });

  await db.schema.createTable('misp_attributes', (table) => {
    table.uuid('uuid').primary();
    table.uuid('event_uuid').notNullable().references('misp_events.uuid').index();
    table.text('type').notNullable();
    table.text('value').notNullable();
    table.boolean('is_deleted').notNullable();
    table.timestamp('changed_at').notNullable();
  });
}

export async function down(db: Knex): Promise<void> {
  for (const name of ['misp_attributes', 'misp_events', 'feed_changes', 'feed_urls'])
    await db.schema.dropTable(name);
}
