import type { Knex } from 'knex';

const NAME = 'text collate "C"';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('reviews', (table) => {
    table.increments('id');
    table.integer('scan_id').notNullable().references('scans.id').index();
    table.text('verdict').notNullable().checkIn(['malicious', 'clean']);
    table.text('target').notNullable().index();
    table.text('site').notNullable().index();
    table.text('url').notNullable();
    table.text('audience').notNullable().checkIn(['public', 'team', 'visitor']);
    table.specificType('entries', 'text[]').notNullable();
    table.specificType('asks', 'text[]').notNullable();
    table.text('cause_code');
    table.text('note');
    table.text('analyst').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('lapses_at');
    table.text('state').notNullable().defaultTo('standing');
    table.timestamp('ended_at');
    table.check("(state = 'standing') = (ended_at is null)");
  });

  await db.schema.createTable('list_rulings', (table) => {
    table.text('site').notNullable().index();
    table.specificType('place', NAME).notNullable().index();
    table.specificType('entry', NAME).index();
    table.boolean('is_clean').notNullable();
    table.integer('scan_id').notNullable().references('scans.id').index();
    table.timestamp('decided_at').notNullable();
  });

  await db.schema.createTable('case_rulings', (table) => {
    table.integer('case_id').primary().references('cases.id').onDelete('cascade');
    table.text('verdict').notNullable();
    table.text('status_before').notNullable();
  });

  await db.schema.alterTable('scans', (table) => table.jsonb('review'));
  await db.raw(
    "create index scans_review_index on scans ((review->>'id')) where review is not null",
  );
  await db.schema.alterTable('detections', (table) =>
    table.boolean('is_overruled').notNullable().defaultTo(false),
  );
  await db.schema.alterTable('suspects', (table) => {
    table.boolean('is_reviewed').notNullable().defaultTo(false);
    table.text('returned_because');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.alterTable('suspects', (table) =>
    table.dropColumns('is_reviewed', 'returned_because'),
  );
  await db.schema.alterTable('detections', (table) => table.dropColumn('is_overruled'));
  await db.schema.alterTable('scans', (table) => table.dropColumn('review'));
  for (const name of ['case_rulings', 'list_rulings', 'reviews']) await db.schema.dropTable(name);
}
