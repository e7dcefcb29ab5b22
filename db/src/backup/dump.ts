// Does the work of `pg_dump`, which the embedded Postgres lacks.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { to as copyTo } from 'pg-copy-streams';
import type { Entry } from './archive';
import { sectionsOf, tablesOf } from './catalogue';
import { inSession } from './session';
import { archiveOf } from './write-archive';

/** Its rows are visitors' addresses, and count for a minute or so. */
export const TABLE_LEFT_EMPTY = 'rate_limits';

export function dump(url: string, file: string, signal?: AbortSignal): Promise<void> {
  return inSession(url, signal, async (client) => {
    const tables = await tablesOf(client);
    // Locked before the first read, so that no table is altered or truncated after the moment that is saved.
    await client.query(`begin isolation level repeatable read, read only;
      lock table ${tables.join(', ')} in access share mode`);
    const { rows } = await client.query<{ database: string; version: string }>(
      "select current_database() as database, current_setting('server_version') as version",
    );
    const sections = (await sectionsOf(client)).map(({ number, entries }) => ({
      number,
      entries: entries.filter(({ name, copy }) => !copy || name !== TABLE_LEFT_EMPTY),
    }));
    const rowsOf = ({ copy }: Entry): AsyncIterable<Buffer> =>
      client.query(copyTo(copy.replace(/FROM stdin;\n$/, 'TO stdout')));
    await pipeline(
      archiveOf(rows[0] as (typeof rows)[0], sections, rowsOf),
      createWriteStream(file),
    );
  });
}
