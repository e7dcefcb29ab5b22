import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('scans', (table) => {
    table.increments('id');
    table.text('url').notNullable();
    table.string('urlscan_id');
    table.enu('status', ['pending', 'completed', 'failed']).notNullable().defaultTo('pending');
    table.integer('malicious_score').checkBetween([0, 100]);
    table.enu('threat_level', ['low', 'medium', 'high', 'critical']);
    table.jsonb('threat_indicators');
    table.text('screenshot_url');
    table.text('urlscan_url');
    table.jsonb('results');
    table.jsonb('domain_info');
    table.jsonb('virus_total_data');
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('completed_at');

    table.text('host').notNullable();
    table.boolean('is_scheme_assumed').notNullable().defaultTo(false);
    table.text('stage').notNullable().defaultTo('queued');
    table.enu('user_agent', ['random', 'desktop', 'mobile']).notNullable().defaultTo('random');
    table.enu('referrer', ['none', 'google', 'twitter']).notNullable().defaultTo('none');
    table.enu('visibility', ['public', 'private']).notNullable().defaultTo('public');
    table.binary('access_key_hash');
    table.text('private_reason');
    table.enu('verdict', ['malicious', 'inconclusive', 'suspicious', 'clean']);
    table.jsonb('cause');
    table.jsonb('evidence');
    table.text('ruleset_version');

    table.check("(visibility = 'private') = (access_key_hash is not null)", [], 'scans_key_check');
    table.check("(status = 'pending') = (completed_at is null)", [], 'scans_ended_check');
    table.check("(status = 'completed') = (verdict is not null)", [], 'scans_judged_check');
    table.index(['host', 'id']);
    table.index('completed_at');
  });

  // Apart from `scans`, so that reading a report never touches the bulky parts.
  await db.schema.createTable('scan_pages', (table) => {
    table.integer('scan_id').notNullable().references('scans.id').onDelete('cascade');
    table.smallint('view').notNullable();
    table.smallint('hop').notNullable();
    table.text('html').notNullable();
    table.jsonb('frames').notNullable();
    table.binary('screenshot');
    table.primary(['scan_id', 'view', 'hop']);
  });

  await db.schema.createTable('scan_credits', (table) => {
    table.timestamp('resets_at').notNullable();
    table.text('client').notNullable();
    table.integer('used').notNullable();
    table.integer('refused').notNullable().defaultTo(0);
    table.check('used >= 0', [], 'scan_credits_used_check');
    table.primary(['resets_at', 'client']);
  });

  await db.schema.createTable('worker_heartbeats', (table) => {
    table.text('pool_id').primary();
    table.timestamp('seen_at').notNullable();
  });
}

export async function down(db: Knex): Promise<void> {
  for (const table of ['worker_heartbeats', 'scan_credits', 'scan_pages', 'scans']) {
    await db.schema.dropTable(table);
  }
}
