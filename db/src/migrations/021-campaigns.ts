import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('campaigns', (table) => {
    table.increments('id');
    table.text('name');
    table.boolean('is_name_public').notNullable().defaultTo(false);
    table.boolean('is_curated').notNullable().defaultTo(false);
    table.integer('merged_into').references('campaigns.id').index();
  });

  await db.schema.createTable('kit_scans', (table) => {
    table.integer('scan_id').primary().references('scans.id').onDelete('cascade');
    table.text('site').notNullable();
    table.text('url').notNullable();
    table.text('page').notNullable();
    table.text('link').notNullable();
    table.boolean('is_public').notNullable();
    table.integer('key_id');
    table.timestamp('scanned_at').notNullable();
    table.text('brand');
    table.boolean('is_gone').notNullable();
    table.jsonb('reading');
    table.text('standing').notNullable().defaultTo('bystander');
    table.integer('campaign_id').references('campaigns.id');
    table.boolean('is_placed').notNullable().defaultTo(false);
    table.index(['site', 'scan_id']);
  });
  await db.raw(`
    create index kit_scans_campaign_index on kit_scans (campaign_id, is_public) where campaign_id is not null;
    create index kit_scans_gone_index on kit_scans using hash (link) where is_gone`);

  await db.schema.createTable('kit_keys', (table) => {
    table.bigint('key').notNullable();
    table.text('standing').notNullable();
    table.boolean('is_public').notNullable();
    table
      .integer('scan_id')
      .notNullable()
      .references('kit_scans.scan_id')
      .onDelete('cascade')
      .index();
    table.text('site').notNullable();
    table.primary(['key', 'standing', 'is_public', 'scan_id']);
  });

  await db.schema.createTable('kit_links', (table) => {
    for (const end of ['scan_id', 'other_id'])
      table.integer(end).notNullable().references('kit_scans.scan_id').onDelete('cascade');
    table.jsonb('bonds').notNullable();
    table.primary(['scan_id', 'other_id']);
    table.index('other_id');
  });
}

export async function down(db: Knex): Promise<void> {
  for (const name of ['kit_links', 'kit_keys', 'kit_scans', 'campaigns'])
    await db.schema.dropTable(name);
}
