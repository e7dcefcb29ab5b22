import type { Knex } from 'knex';

export async function up(db: Knex): Promise<void> {
  await db.schema.createTable('own_brands', (table) => {
    table.increments('id');
    table.text('name').notNullable();
    table.jsonb('names').notNullable();
    table.specificType('domains', 'text[]').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });
  const ownedByBrand = (table: Knex.CreateTableBuilder): Knex.ReferencingColumnBuilder =>
    table.integer('brand_id').notNullable().references('own_brands.id').onDelete('cascade');

  await db.schema.createTable('brand_pages', (table) => {
    table.increments('id');
    ownedByBrand(table);
    table.text('url').notNullable();
    table.text('status').notNullable();
    table.integer('scan_id');
    table.text('problem');
    table.text('title');
    table.text('screenshot_sha256');
    for (const list of ['login_fields', 'names', 'credits'])
      table.specificType(list, 'text[]').notNullable().defaultTo('{}');
    table.jsonb('looks').notNullable().defaultTo('[]');
    table.unique(['brand_id', 'url']);
  });
  await db.schema.createTable('brand_marks', (table) => {
    table.increments('id');
    ownedByBrand(table).index();
    table.integer('page_id').references('brand_pages.id').onDelete('cascade').index();
    table.text('kind').notNullable();
    table.text('image_sha256').notNullable();
    table.jsonb('print').notNullable();
    table.jsonb('emblems').notNullable();
    table.boolean('is_forgotten').notNullable().defaultTo(false);
  });
  await db.schema.createTable('brand_catalogues', (table) => {
    table.increments('version');
    table.jsonb('brands').notNullable();
    table.timestamp('created_at').notNullable().defaultTo(db.fn.now());
  });
  await db.schema.createTable('brand_look_backs', (table) => {
    ownedByBrand(table).primary();
    table.integer('catalogue_version').notNullable();
    table.integer('next_scan_id').notNullable();
  });
  await db.schema.createTable('brand_matches', (table) => {
    ownedByBrand(table);
    table.integer('scan_id').notNullable().references('scans.id').onDelete('cascade').index();
    table.text('reason').notNullable();
    table.primary(['brand_id', 'scan_id']);
  });
  await db.raw(
    `create index scans_own_brand on scans ((results->>'ownBrandId'))
     where results->>'ownBrandId' is not null`,
  );
}

export async function down(db: Knex): Promise<void> {
  await db.raw('drop index scans_own_brand');
  await db.raw(
    'drop table brand_matches, brand_look_backs, brand_catalogues, brand_marks, brand_pages, own_brands',
  );
}
