import type { Knex } from 'knex';

const STATUSES = ['pending', 'submitted', 'processing', 'completed', 'rejected'];

export async function up(db: Knex): Promise<void> {
  await createCases(db);
  await createUpdates(db);
  await createReview(db);
}

async function createCases(db: Knex): Promise<void> {
  await db.schema.createTable('cases', (table) => {
    table.increments('id');
    table.text('target').notNullable();
    table.text('host').notNullable().index();
    table.enu('status', STATUSES).notNullable().defaultTo('pending');
    table.boolean('is_approved').notNullable().defaultTo(false);
    table.integer('down_streak').notNullable().defaultTo(0);
    table.integer('check_step').notNullable().defaultTo(0);
    table.boolean('is_watched').notNullable().defaultTo(true);
    table.boolean('is_takedown').notNullable().defaultTo(false);
    table.integer('scan_id').notNullable().references('scans.id').index();
    table.jsonb('watch').notNullable();
    table.jsonb('evidence').notNullable();
    table.binary('screenshot');
    table.text('rejection_reason');
    table.timestamp('created_at').notNullable();
    for (const moment of ['notified_at', 'completed_at', 'last_checked_at', 'next_check_at']) {
      table.timestamp(moment);
    }
    table.index(['status', 'created_at']);
    table.unique(['target'], { predicate: db.whereRaw('is_watched') });
    table.index('completed_at', 'cases_takedowns_index', { predicate: db.whereRaw('is_takedown') });
  });

  await db.schema.createTable('case_events', (table) => {
    table.increments('id');
    table.integer('case_id').notNullable().references('cases.id').index();
    table.text('kind').notNullable();
    table.text('text').notNullable();
    table.timestamp('at').notNullable().defaultTo(db.raw('clock_timestamp()'));
  });

  await db.schema.createTable('notices', (table) => {
    table.increments('id');
    table.integer('case_id').notNullable().references('cases.id');
    table.integer('round').notNullable();
    table.enu('role', ['host', 'registrar', 'platform']).notNullable();
    table.text('recipient').notNullable();
    table.text('email');
    table.text('form_url');
    table
      .enu('state', ['queued', 'sent', 'sent_by_hand', 'manual', 'failed', 'cancelled'])
      .notNullable();
    table.uuid('uuid').notNullable();
    table.text('message_id').notNullable();
    table.text('subject').notNullable();
    table.text('text').notNullable();
    table.jsonb('xarf');
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('sent_at');
  });
  await db.raw(
    "create unique index notices_recipient_unique on notices (case_id, round, coalesce(email, form_url, ''))",
  );

  await db.schema.alterTable('reports', (table) => {
    table.integer('case_id').references('cases.id').index();
    table.binary('fingerprint').index();
    table.binary('access_key_hash');
  });
}

async function createUpdates(db: Knex): Promise<void> {
  await db.schema.createTable('subscriptions', (table) => {
    table.increments('id');
    table.integer('report_id').notNullable().references('reports.id');
    table.enu('channel', ['email', 'telegram']).notNullable();
    table.text('address').notNullable();
    table.boolean('is_confirmed').notNullable();
    table.unique(['report_id', 'channel', 'address']);
    table.index(['channel', 'address']);
  });

  await db.schema.createTable('email_contacts', (table) => {
    table.text('address').primary();
    table.text('mailbox').notNullable().index();
    table.text('token').notNullable().unique();
    table.enu('state', ['asked', 'confirmed', 'stopped']).notNullable();
    table.timestamp('asked_at').notNullable();
  });

  await db.schema.createTable('telegram_chats', (table) => {
    table.text('chat_id').primary();
    table.timestamp('started_at').notNullable().defaultTo(db.fn.now());
  });
}

async function createReview(db: Knex): Promise<void> {
  await db.schema.createTable('appeals', (table) => {
    table.increments('id');
    table.text('appeal_id').notNullable().unique().checkRegex('^AP-[0-9]{4}-[0-9]{6}$');
    table.text('target').notNullable().index();
    table.text('host').notNullable();
    table.text('reason').notNullable();
    table.enu('status', ['pending', 'approved', 'rejected']).notNullable().defaultTo('pending');
    table.text('proof_value');
    table.text('decision_reason');
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
    table.timestamp('proved_at');
    table.timestamp('decided_at');
    table.index(['status', 'id']);
  });

  await db.schema.createTable('operator_actions', (table) => {
    table.increments('id');
    table.timestamp('at').notNullable().defaultTo(db.fn.now());
    table.text('action').notNullable();
    table.text('subject').notNullable();
    table.text('note');
    table.text('client').notNullable();
  });

  await db.schema.createTable('instance_values', (table) => {
    table.text('name').primary();
    table.text('value').notNullable();
  });

  // In the shape that rate-limiter-flexible expects.
  await db.schema.createTable('rate_limits', (table) => {
    table.string('key').primary();
    table.integer('points').notNullable().defaultTo(0);
    table.bigInteger('expire');
  });
}

export async function down(db: Knex): Promise<void> {
  await db.schema.alterTable('reports', (table) =>
    table.dropColumns('case_id', 'fingerprint', 'access_key_hash'),
  );
  const tables = `rate_limits instance_values operator_actions appeals telegram_chats email_contacts
    subscriptions notices case_events cases`;
  for (const table of tables.split(/\s+/)) await db.schema.dropTable(table);
}
