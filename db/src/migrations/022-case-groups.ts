import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('case_groups', (table) => {
    table.increments('id');
    table.timestamp('first_notices_by');
  });
  await db.schema.alterTable('cases', (table) => {
    table.integer('group_id').references('case_groups.id').index();
    table.boolean('is_verifying').notNullable().defaultTo(false);
  });
  await db.schema.alterTable('notices', (table) => {
    table.jsonb('entry');
    table.boolean('is_gathering').notNullable().defaultTo(false);
    table.index('message_id');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.alterTable('notices', (table) => {
    table.dropIndex('message_id');
    table.dropColumns('entry', 'is_gathering');
  });
  await db.schema.alterTable('cases', (table) => table.dropColumns('group_id', 'is_verifying'));
  await db.schema.dropTable('case_groups');
}
