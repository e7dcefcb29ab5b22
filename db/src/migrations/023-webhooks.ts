import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('webhooks', (table) => {
    table.increments('id');
    table.text('name');
    table.text('url').notNullable();
    table.text('secret').notNullable();
    table.text('format').notNullable();
    table.specificType('events', 'text[]').notNullable();
    table.text('query');
    table.text('created_by').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });

  await db.schema.createTable('webhook_deliveries', (table) => {
    table.increments('id');
    table.integer('webhook_id').notNullable().references('webhooks.id').onDelete('cascade');
    table.text('event_key').notNullable();
    table.text('message_id').notNullable();
    table.text('event').notNullable();
    table.text('body').notNullable();
    table.text('status').notNullable().defaultTo('pending');
    table.integer('attempts').notNullable().defaultTo(0);
    table.integer('reply_status');
    table.text('error');
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('queued_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('tried_at');
    table.timestamp('next_try_at').defaultTo(db.fn.now());
    table.unique(['webhook_id', 'event_key']);
    table.index(['webhook_id', 'status']);
  });
  await db.raw(`
    create index webhook_deliveries_due_index on webhook_deliveries (webhook_id, next_try_at)
      where next_try_at is not null;
    alter table campaigns add column is_announced boolean not null default false;
    update campaigns set is_announced = true where is_curated
      or id in (select campaign_id from kit_scans group by campaign_id having count(distinct site) > 1)`);
}

export async function down(db: Knex): Promise<void> {
  await db.raw('alter table campaigns drop column is_announced');
  for (const name of ['webhook_deliveries', 'webhooks']) await db.schema.dropTable(name);
}
