import knex, { type Knex } from 'knex';
import pg from 'pg';

export type Database = Knex;

/** The listing's queries use `string_to_table`, which came with this version of Postgres. */
export const OLDEST_MAJOR = 14;

export function connect(url: string, connections = 10): Database {
  return knex({
    client: 'pg',
    connection: url,
    pool: { min: 0, max: connections },
    acquireConnectionTimeout: 15_000,
    // Errors are logged, and must not quote a query's values.
    compileSqlOnError: false,
    // Knex would print on standard output what its callers are told anyway.
    log: { warn() {} },
  });
}

/** A plain pool, for a library that needs one. A connection that breaks is reported, even after the pool's end. */
export function openPool(
  url: string,
  connections: number,
  onBreak: (error: Error) => void,
): pg.Pool {
  return (
    new pg.Pool({ connectionString: url, max: connections })
      .on('connect', (client) => client.on('error', onBreak))
      // The pool repeats an idle connection's error, and would throw it if nobody listened.
      .on('error', () => {})
  );
}

export async function majorOf(db: Database): Promise<number> {
  const { rows } = await db.raw<{ rows: [{ major: number }] }>(
    "select current_setting('server_version_num')::int / 10000 as major",
  );
  return rows[0].major;
}

/** Throws unless the server answers and is new enough. */
export async function checkServer(db: Database): Promise<void> {
  const major = await majorOf(db);
  if (major < OLDEST_MAJOR)
    throw new Error(`it is Postgres ${major}, and ${OLDEST_MAJOR} or later is needed.`);
}

/** Whether this error says that Postgres is away, read-only or overloaded, and nothing about the query. */
export function isOutage(error: unknown): boolean {
  const { code = '', name = '', message = '', syscall } = error as Partial<NodeJS.ErrnoException>;
  return (
    /^(?:ECONN(?:REFUSED|RESET)|E(?:HOST|NET)UNREACH|EPIPE|ETIMEDOUT|08...|25006|53300|57P0\d)$/.test(
      code,
    ) ||
    // The name of a stopped container does not resolve.
    syscall === 'getaddrinfo' ||
    name === 'KnexTimeoutError' ||
    /Connection terminated|not queryable/.test(message)
  );
}

/** Whether this error says that a disk is full, be it the database's or this machine's. */
export function isDiskFull(error: unknown): boolean {
  return /^(?:53100|ENOSPC|EDQUOT)$/.test((error as Partial<NodeJS.ErrnoException>).code ?? '');
}

/** Whether the server reacts to a new connection within `ms`. A refusal is a reaction too. */
export async function isResponsive(url: string, ms: number): Promise<boolean> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: ms,
    query_timeout: ms,
  });
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query('select 1');
    return true;
  } catch (error) {
    // The driver gives its time-outs no code.
    return !/^(?:timeout expired|Query read timeout)$/.test((error as Error).message);
  } finally {
    void client.end();
  }
}

export async function countOf(query: Knex.QueryBuilder): Promise<number> {
  const row = await query.clone().clearSelect().clearOrder().count().first<{ count: string }>();
  return Number(row.count);
}

/** Postgres stores neither NUL nor half a surrogate pair, and a hostile page can supply both. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}

/** A value written as JSON. It keeps the value's type, so that a column accepts only its own kind. */
export type Json<Value> = string & { readonly jsonOf: Value };

/** The value for a `jsonb` column. */
export function storableJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'string' ? storableText(item) : item,
  ) as Json<Value>;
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
