import { open, type FileHandle } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { createInflate } from 'node:zlib';
import { CUSTOM_FORMAT, digestOf, MAGIC, OUR_MARK, ROWS_BLOCK, type Entry } from './archive';

/** Versions 1.14, 1.15 and 1.16 came with Postgres 12, 16 and 17. */
const MINORS = { oldest: 14, withMethod: 15, withRelationKind: 16, newest: 16 };
const GZIP = 1;
const READ_AHEAD_BYTES = 256 * 1024;
/** Any program that uses Knex has the first. */
const OUR_TABLES = ['knex_migrations', 'scans'];
/** How gzip and zip files begin, in hexadecimal. */
const PACKED_START = /^(?:1f8b|504b0304)/;

const NOT_A_BACKUP = 'This file is not a backup of PhishDown.';
const PACKED = 'This file is a gzip or zip archive. Unpack it, and restore the backup inside.';
const CUT_OFF = 'This backup is cut off or damaged.';
const DAMAGED = 'This backup is damaged.';
const FOREIGN = 'This archive is of a kind that only pg_restore can read.';

export interface StoredEntry extends Entry {
  /** In the text format of `COPY`. Read each entry's rows to their end before those of the next. */
  rows(): AsyncIterable<Buffer>;
}

/** The entries' rows can be read until `work` ends. */
export async function withArchive<Result>(
  file: string,
  work: (entries: StoredEntry[]) => Promise<Result>,
): Promise<Result> {
  const handle = await open(file);
  try {
    const stats = await handle.stat();
    return await work(await new ArchiveReader(handle, stats.isFile() ? stats.size : 0).entries());
  } finally {
    await handle.close();
  }
}

/** Reads the file to its end, and throws unless it is a whole backup. */
export function checkBackup(file: string): Promise<void> {
  return withArchive(file, async (entries) => {
    for (const entry of entries)
      if (entry.copy) await finished(Readable.from(entry.rows()).resume());
  });
}

/** Reads what we or `pg_dump --format=custom` wrote, from start to end. */
class ArchiveReader {
  private waiting = Buffer.alloc(0);
  private position = 0;
  private minor = 0;
  private offsetBytes = 0;
  private isCompressed = false;

  constructor(
    private readonly file: FileHandle,
    private readonly size: number,
  ) {}

  async entries(): Promise<StoredEntry[]> {
    const writer = await this.header();
    const entries: StoredEntry[] = [];
    for (let left = await this.int(); left > 0; left -= 1) entries.push(await this.entry());
    if (!/^\d/.test(writer) && writer !== OUR_MARK + digestOf(entries)) throw new Error(DAMAGED);
    const tables = entries.filter(({ copy }) => copy).map(({ name }) => name);
    if (!OUR_TABLES.every((table) => tables.includes(table))) throw new Error(NOT_A_BACKUP);
    return entries;
  }

  /** Gives the version of the program that wrote the file. */
  private async header(): Promise<string> {
    const start = await this.bytes(Math.min(MAGIC.length, this.size));
    if (start.toString() !== MAGIC)
      throw new Error(PACKED_START.test(start.toString('hex')) ? PACKED : NOT_A_BACKUP);
    const [major, minor = 0, , intBytes, offsetBytes = 0, format] = await this.bytes(6);
    const isKnown = major === 1 && minor >= MINORS.oldest && minor <= MINORS.newest;
    if (!isKnown || intBytes !== 4 || format !== CUSTOM_FORMAT) throw new Error(FOREIGN);
    [this.minor, this.offsetBytes] = [minor, offsetBytes];

    const method =
      minor >= MINORS.withMethod ? await this.byte() : Number((await this.int()) !== 0);
    if (method > GZIP) throw new Error(FOREIGN);
    this.isCompressed = method === GZIP;
    await this.skipInts(7); // The time.
    const [, , writer = ''] = await this.texts(3);
    return writer;
  }

  private async entry(): Promise<StoredEntry> {
    const id = await this.int();
    await this.skipInts(1); // Whether it has rows.
    const [, , name = '', kind = ''] = await this.texts(4);
    await this.skipInts(1); // Its section.
    const [sql = '', , copy = '', schema = ''] = await this.texts(6);
    if (this.minor >= MINORS.withRelationKind) await this.skipInts(1);
    await this.texts(2); // Its owner, and whether it has OIDs.
    while ((await this.text()) !== null); // What it depends on.
    await this.bytes(1 + this.offsetBytes);
    // Such rows are written as INSERT statements, or are large objects.
    if (/^(?:TABLE DATA|BLOBS)$/.test(kind) && !copy) throw new Error(FOREIGN);
    return { kind, schema, name, sql, copy, rows: () => this.rows(id) };
  }

  private async *rows(id: number): AsyncGenerator<Buffer> {
    if ((await this.byte()) !== ROWS_BLOCK || (await this.int()) !== id) throw new Error(DAMAGED);
    const chunks = this.chunks();
    try {
      yield* this.isCompressed ? pipeline(chunks, createInflate(), () => {}) : chunks;
    } catch (cause) {
      const isZlibs = (cause as NodeJS.ErrnoException).code?.startsWith('Z_');
      throw isZlibs ? new Error(DAMAGED, { cause }) : cause;
    }
  }

  private async *chunks(): AsyncGenerator<Buffer> {
    for (let length = await this.int(); length !== 0; length = await this.int())
      yield await this.bytes(length);
  }

  private async texts(count: number): Promise<string[]> {
    const texts: string[] = [];
    while (texts.length < count) texts.push((await this.text()) ?? '');
    return texts;
  }

  private async text(): Promise<string | null> {
    const length = await this.int();
    return length < 0 ? null : (await this.bytes(length)).toString();
  }

  private async skipInts(count: number): Promise<void> {
    await this.bytes(5 * count);
  }

  private async int(): Promise<number> {
    const bytes = await this.bytes(5);
    return (bytes[0] ? -1 : 1) * bytes.readUInt32LE(1);
  }

  private async byte(): Promise<number> {
    return (await this.bytes(1)).readUInt8();
  }

  private async bytes(count: number): Promise<Buffer> {
    if (count < 0) throw new Error(DAMAGED);
    if (count > this.waiting.length + this.size - this.position) throw new Error(CUT_OFF);
    while (this.waiting.length < count) {
      const more = Buffer.allocUnsafe(READ_AHEAD_BYTES);
      const { bytesRead } = await this.file.read(more, 0, more.length, this.position);
      if (bytesRead === 0) throw new Error(CUT_OFF);
      this.position += bytesRead;
      this.waiting = Buffer.concat([this.waiting, more.subarray(0, bytesRead)]);
    }
    const taken = this.waiting.subarray(0, count);
    this.waiting = this.waiting.subarray(count);
    return taken;
  }
}
