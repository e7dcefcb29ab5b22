import { pipeline } from 'node:stream';
import { createDeflate } from 'node:zlib';
import { CUSTOM_FORMAT, digestOf, MAGIC, OUR_MARK, ROWS_BLOCK, type Entry } from './archive';

/** Every `pg_restore` since Postgres 12 reads this version. */
const VERSION = [1, 14, 0];
const [INT_BYTES, OFFSET_BYTES] = [4, 8];
const DEFAULT_COMPRESSION = -1;
const OFFSET = { unknown: 1, noRows: 3 };
const CHUNK_BYTES = 256 * 1024;

export interface Section {
  /** As `pg_dump` numbers them: 2 before the rows, 3 for the rows, and 4 after them. */
  number: number;
  entries: Entry[];
}

/** The bytes of an archive. `rowsOf` gives a table's rows in the text format of `COPY`. */
export async function* archiveOf(
  source: { database: string; version: string },
  sections: Section[],
  rowsOf: (entry: Entry) => AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  const entries = sections.flatMap(({ number, entries }) =>
    entries.map((entry) => ({ ...entry, section: number })),
  );
  const now = new Date();
  const time = [now.getSeconds(), now.getMinutes(), now.getHours(), now.getDate(), now.getMonth()];
  yield Buffer.concat([
    Buffer.from(MAGIC),
    Buffer.of(...VERSION, INT_BYTES, OFFSET_BYTES, CUSTOM_FORMAT),
    ...[DEFAULT_COMPRESSION, ...time, now.getFullYear() - 1900, -1].map(int),
    ...[source.database, source.version, OUR_MARK + digestOf(entries)].map(text),
    int(entries.length),
    ...entries.flatMap((entry, at) => fieldsOf(entry, at + 1)),
  ]);

  for (const [at, entry] of entries.entries()) {
    if (!entry.copy) continue;
    yield Buffer.concat([Buffer.of(ROWS_BLOCK), int(at + 1)]);
    const packed = pipeline(
      withEndMark(rowsOf(entry)),
      createDeflate({ chunkSize: CHUNK_BYTES }),
      () => {},
    );
    for await (const chunk of packed as AsyncIterable<Buffer>)
      yield Buffer.concat([int(chunk.length), chunk]);
    yield int(0);
  }
}

function fieldsOf(entry: Entry & { section: number }, id: number): Buffer[] {
  const { kind, schema, name, sql, copy, section } = entry;
  const [noCatalogue, noDrop, noTablespace, noAccessMethod, noOwner] = ['0', '', null, null, ''];
  const [withOids, endOfDependencies] = ['false', null];
  return [
    ...[id, copy ? 1 : 0].map(int),
    ...[noCatalogue, noCatalogue, name, kind].map(text),
    int(section),
    ...[sql, noDrop, copy, schema || null, noTablespace, noAccessMethod, noOwner].map(text),
    ...[withOids, endOfDependencies].map(text),
    Buffer.of(copy ? OFFSET.unknown : OFFSET.noRows),
    Buffer.alloc(OFFSET_BYTES),
  ];
}

async function* withEndMark(rows: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield* rows;
  yield Buffer.from('\\.\n\n\n');
}

function int(value: number): Buffer {
  const bytes = Buffer.alloc(1 + INT_BYTES, value < 0 ? 1 : 0);
  bytes.writeUInt32LE(Math.abs(value), 1);
  return bytes;
}

function text(value: string | null): Buffer {
  return value === null
    ? int(-1)
    : Buffer.concat([int(Buffer.byteLength(value)), Buffer.from(value)]);
}
