// The custom format of `pg_dump`: a header, a list of entries, and then each table's rows as one block of chunks.
import { createHash } from 'node:crypto';

export const MAGIC = 'PGDMP';
export const CUSTOM_FORMAT = 1;
export const ROWS_BLOCK = 1;

/** One step of a restore, with the names that `pg_restore` knows it by. */
export interface Entry {
  /** Such as `TABLE` or `TABLE DATA`. */
  kind: string;
  schema: string;
  name: string;
  sql: string;
  /** The `COPY … FROM stdin` that takes this entry's rows. Empty if it has none. */
  copy: string;
}

/** Stands where `pg_dump` puts its version, and is followed by the digest of the entries. */
export const OUR_MARK = 'PhishDown ';

/** The rows are guarded by zlib's checksum, but the format has none for the entries. */
export function digestOf(entries: Entry[]): string {
  const texts = entries.map(({ kind, sql, copy }) => [kind, sql, copy]);
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex');
}
