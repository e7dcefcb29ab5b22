import type { Knex } from 'knex';

// Names are ASCII, and comparing bytes is several times faster than any locale's order.
const NAME = 'text collate "C"';

export async function up(db: Knex): Promise<void> {
  await db.raw(`alter table phishing_domains alter column domain type ${NAME}`);
  await db.schema.alterTable('phishing_domains', (table) => {
    table.integer('scan_id');
  });
  await db.schema.alterTable('scans', (table) => {
    table.jsonb('follow_up');
  });

  await db.schema.createTable('list_sources', (table) => {
    table.increments('id');
    table.text('key').notNullable().unique();
    table.text('name').notNullable();
    table.text('homepage');
    table.text('licence');
    table.boolean('is_published').notNullable();
    table.jsonb('version');
    table.specificType('exceptions', 'text[]').notNullable().defaultTo('{}');
    for (const count of ['entries', 'skipped', 'held_back']) {
      table.integer(count).notNullable().defaultTo(0);
    }
    table.timestamp('current_at');
    table.text('error');
  });
  await db('list_sources').insert({ key: 'own', name: 'PhishDown', is_published: true });

  // No foreign key: checking one for each of a million rows would double an import's time.
  await db.schema.createTable('list_entries', (table) => {
    table.specificType('target', NAME).notNullable();
    table.integer('source_id').notNullable();
    table.timestamp('listed_at').notNullable().defaultTo(db.fn.now());
    table.primary(['target', 'source_id']);
  });

  await db.schema.createTable('own_entries', (table) => {
    table.specificType('target', NAME).primary();
    table.integer('scan_id').notNullable().references('scans.id').index();
    table.jsonb('visit').notNullable();
    table.text('reason').notNullable();
    table.integer('confidence').notNullable().checkBetween([0, 100]);
    table.timestamp('recheck_at').notNullable().index();
    table.timestamp('expires_at').notNullable().index();
  });

  await db.schema.createTable('held_entries', (table) => {
    table.increments('id');
    table.integer('source_id').notNullable().references('list_sources.id').onDelete('cascade');
    table.text('target').notNullable();
    table.text('reason').notNullable();
    table.integer('scan_id').references('scans.id');
    table.boolean('needs_decision').notNullable().defaultTo(false);
    table.timestamp('held_at').notNullable().defaultTo(db.fn.now());
    table.unique(['source_id', 'target']);
  });

  await db.schema.createTable('delistings', (table) => {
    table.specificType('target', NAME).primary();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });

  await db.schema.createTable('popular_domains', (table) => {
    table.text('domain').primary();
    table.timestamp('ranked_at').notNullable().defaultTo(db.fn.now());
  });

  await db.schema.createTable('feed_tlds', (table) => {
    table.text('tld').primary();
    table.integer('count').notNullable();
  });

  await db.schema.createTable('feed_state', (table) => {
    table.boolean('is_only_row').primary().defaultTo(true);
    table.check('is_only_row', [], 'feed_state_single_check');
    table.integer('version').notNullable().defaultTo(0);
    table.integer('generation').notNullable().defaultTo(0);
    table.integer('total').notNullable().defaultTo(0);
    table.jsonb('top_tlds').notNullable().defaultTo('[]');
    table.timestamp('updated_at');
  });
  await db('feed_state').insert({ is_only_row: true });

  await db.schema.createTable('detections', (table) => {
    table.integer('scan_id').primary().references('scans.id').onDelete('cascade');
    table.text('host').notNullable();
    table.text('url').notNullable();
    table.text('brand').index();
    table.integer('score').notNullable().checkBetween([0, 100]);
    table.timestamp('detected_at').notNullable().defaultTo(db.fn.now());
    table.index(['detected_at', 'host']);
    table.index(['host', 'scan_id']);
  });
}

export async function down(db: Knex): Promise<void> {
  const tables = `detections feed_state feed_tlds popular_domains delistings held_entries
    own_entries list_entries list_sources`;
  for (const table of tables.split(/\s+/)) await db.schema.dropTable(table);
  await db.schema.alterTable('scans', (table) => table.dropColumn('follow_up'));
  await db.schema.alterTable('phishing_domains', (table) => table.dropColumn('scan_id'));
}
