import knex, { type Knex } from 'knex';

export type Database = Knex;

export function connect(url: string): Database {
  return knex({ client: 'pg', connection: url, pool: { min: 0, max: 10 } });
}

/** Postgres stores neither NUL nor half a surrogate pair, and a hostile page can supply both. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}

/** The value for a `jsonb` column. */
export function storableJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'string' ? storableText(item) : item,
  );
}
