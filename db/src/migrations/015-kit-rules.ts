import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('kit_rule_downloads', (table) => {
    table.text('name').primary();
    table.text('url_sha256');
    table.text('zip_sha256');
    table.text('etag');
    table.jsonb('files').notNullable().defaultTo('[]');
    table.integer('most_rules').notNullable().defaultTo(0);
    table.timestamp('confirmed_at');
    table.text('error');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('kit_rule_downloads');
}
