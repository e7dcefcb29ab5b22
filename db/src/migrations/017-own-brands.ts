import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('own_brands', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.jsonb('names').notNullable();
    table.specificType('domains', 'text[]').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('own_brands');
}
