import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('source_answers', (table) => {
    table.text('source').notNullable();
    table.binary('subject_hash').notNullable();
    table.jsonb('answer').notNullable();
    table.timestamp('expires_at').notNullable().index();
    table.primary(['source', 'subject_hash']);
  });

  await db.schema.createTable('source_requests', (table) => {
    table.text('quota').notNullable();
    table.timestamp('sent_at').notNullable();
    table.index(['quota', 'sent_at']);
  });

  await db.schema.createTable('source_pauses', (table) => {
    table.text('quota').primary();
    table.timestamp('ends_at').notNullable();
  });
}

export async function down(db: Knex): Promise<void> {
  for (const table of ['source_pauses', 'source_requests', 'source_answers']) {
    await db.schema.dropTable(table);
  }
}
