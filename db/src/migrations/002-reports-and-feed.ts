import type { Knex } from 'knex';

const STATISTICS = [
  'threats_today',
  'threats_this_week',
  'takedowns_completed',
  'sites_protected',
  'all_time_takedowns',
];

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('reports', (table) => {
    table.increments('id');
    table.string('report_id').notNullable().unique().checkRegex('^PD-[0-9]{4}-[0-9]{6}$');
    table.integer('scan_id').references('scans.id').index();
    table.text('url').notNullable();
    table.enu('report_type', ['takedown', 'phishing', 'malware', 'spam']).notNullable();
    table
      .enu('status', ['pending', 'submitted', 'processing', 'completed', 'rejected'])
      .notNullable()
      .defaultTo('pending');
    table.text('description');
    table.jsonb('evidence');
    table.text('submitter_email');
    table.text('telegram_chat_id');
    table.timestamps(true, true);
    table.index(['status', 'created_at']);
  });

  await db.schema.createTable('threat_stats', (table) => {
    table.increments('id');
    table.timestamp('date').notNullable().defaultTo(db.fn.now());
    for (const name of STATISTICS) {
      table.integer(name).notNullable().defaultTo(0);
      table.check('?? >= 0', [name], `threat_stats_${name}_check`);
    }
  });
  await db.raw(
    "create unique index threat_stats_day_unique on threat_stats (((date at time zone 'UTC')::date))",
  );

  await db.schema.createTable('phishing_domains', (table) => {
    table.increments('id');
    table.text('domain').notNullable().unique();
    table.timestamp('date_detected').notNullable().defaultTo(db.fn.now());
    table.timestamp('last_checked').notNullable().defaultTo(db.fn.now());
    table.text('category').notNullable().defaultTo('phishing');
    table.text('status').notNullable().defaultTo('active');
    table.text('source').notNullable().defaultTo('PhishDestroy');
    table.integer('confidence').notNullable().defaultTo(85).checkBetween([0, 100]);
    table.integer('report_count').notNullable().defaultTo(1);
    table.check('report_count >= 0', [], 'phishing_domains_report_count_check');
  });
}

export async function down(db: Knex): Promise<void> {
  for (const table of ['phishing_domains', 'threat_stats', 'reports']) {
    await db.schema.dropTable(table);
  }
}
