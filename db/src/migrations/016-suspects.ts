import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('suspects', (table) => {
    table.increments('id');
    table.text('target').notNullable().unique();
    table.text('site').notNullable().index();
    table.integer('scan_id').references('scans.id').onDelete('cascade').index();
    table.integer('score').notNullable();
    table.specificType('finding_ids', 'text[]').notNullable();
    table.timestamp('queued_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('decided_at');
    table.check('(scan_id is null) = (decided_at is not null)');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.dropTable('suspects');
}
