import knex, { type Knex } from 'knex';
import type pg from 'pg';

export type Database = Knex;

export function connect(url: string): Database {
  return knex({
    client: 'pg',
    connection: url,
    pool: { min: 0, max: 10 },
    acquireConnectionTimeout: 15_000,
    // Errors are logged, and must not quote a query's values.
    compileSqlOnError: false,
    // Knex would print on standard output what its callers are told anyway.
    log: { warn() {} },
  });
}

/** Whether this error says that Postgres is away or overloaded, and nothing about the query. */
export function isOutage(error: unknown): boolean {
  const { code = '', name = '', message = '' } = error as Partial<NodeJS.ErrnoException>;
  return (
    /^(?:ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|08...|53300|57P0\d)$/.test(code) ||
    name === 'KnexTimeoutError' ||
    /Connection terminated|not queryable/.test(message)
  );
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

/**
 * Runs a query that each connection plans only once, under `name`. Its values are `$1`, `$2` and so on.
 * For a small, hot query, planning and Knex's own work cost more than running it.
 */
export async function runPrepared<Row extends object>(
  db: Database,
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const pool = db.client as Knex.Client;
  const connection = (await pool.acquireConnection()) as pg.Client;
  try {
    return (await connection.query<Row>({ name, text, values })).rows;
  } finally {
    await pool.releaseConnection(connection);
  }
}
