import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('brand_watches', (table) => {
    table.integer('brand_id').primary().references('own_brands.id').onDelete('cascade');
    table.specificType('alert_emails', 'text[]').notNullable().defaultTo('{}');
    table.specificType('alert_chats', 'text[]').notNullable().defaultTo('{}');
    table.text('alert_problem');
    table.jsonb('sweep');
    table.timestamp('swept_at');
    table.text('sweep_problem');
  });
  await db.schema.createTable('lookalikes', (table) => {
    table.increments('id');
    table.integer('brand_id').notNullable().references('own_brands.id').onDelete('cascade');
    table.text('domain').notNullable();
    table.text('kind').notNullable();
    table.text('source').notNullable();
    table.integer('rank').notNullable();
    table.text('mark');
    table.jsonb('records');
    table.text('page_print');
    table.boolean('needs_scan').notNullable().defaultTo(false);
    table.boolean('has_page').notNullable().defaultTo(false);
    table.text('forwards_to');
    table.integer('catalogue_version');
    table.integer('scan_id').references('scans.id').onDelete('set null').index();
    table.integer('pending_scan_id').references('scans.id').onDelete('set null').index();
    table.integer('case_id').references('cases.id').onDelete('set null').index();
    table.timestamp('found_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('news_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('check_at').notNullable().defaultTo(db.fn.now()).index();
    table.timestamp('alerted_at');
    table.unique(['brand_id', 'domain']);
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('lookalikes');
  await db.schema.dropTable('brand_watches');
}
