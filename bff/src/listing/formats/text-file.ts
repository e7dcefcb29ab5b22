import {
  closeSync,
  createReadStream,
  createWriteStream,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { formatNumber } from '@phishdown/contract';
import { DecodeStream } from 'encoding-sniffer';
import { BadList } from './meaning';

const MOST_LIST_MB = 1000;
const MOST_LIST_BYTES = MOST_LIST_MB * 1024 * 1024;
export const LONGEST_LINE = 1_000_000;
const CHUNK_BYTES = 1 << 16;

const OTHER_CONTAINERS: [magic: string, name: string][] = [
  ['PK\x03\x04', 'a zip archive or a spreadsheet'],
  ['\xd0\xcf\x11\xe0', 'a spreadsheet'],
  ['%PDF', 'a PDF document'],
  ['\xfd7zXZ', 'an xz archive'],
  ['\x28\xb5\x2f\xfd', 'a zstd archive'],
];

/** Writes a list, which may be gzipped and in any Unicode encoding, to `textFile` as UTF-8. */
export async function decodeToFile(file: string, textFile: string): Promise<void> {
  const magic = bytesAt(file, 0, 8).toString('latin1');
  const other = OTHER_CONTAINERS.find(([start]) => magic.startsWith(start));
  if (other)
    throw new BadList(`It is ${other[1]}. Save the list as text or CSV, which may be gzipped.`);

  const bytes = createReadStream(file);
  const stages = magic.startsWith('\x1f\x8b') ? [bytes, createGunzip()] : [bytes];
  await pipeline([
    ...stages,
    Duplex.from(limitListSize),
    new DecodeStream({ defaultEncoding: 'utf-8' }),
    createWriteStream(textFile),
  ]).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code?.startsWith('Z_')
      ? new BadList('Its gzip data is damaged, or was cut short.', { cause })
      : cause;
  });
}

/** The file's lines without their line ends, which may be LF, CRLF or CR. Only one chunk is in memory at a time. */
export function* linesOf(textFile: string): Generator<string> {
  let rest = '';
  for (const chunk of chunksOf(textFile)) {
    // A CR at a chunk's end may be half of a CRLF, so it waits for the next chunk.
    const lines = (rest + chunk).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() as string;
    yield* lines;
    if (rest.length > LONGEST_LINE)
      throw new BadList(`It has a line of more than ${formatNumber(LONGEST_LINE)} characters.`);
  }
  if (rest) yield rest.replace(/\r$/, '');
}

export function* chunksOf(textFile: string): Generator<string> {
  const [handle, buffer, decoder] = [
    openSync(textFile, 'r'),
    Buffer.alloc(CHUNK_BYTES),
    new StringDecoder(),
  ];
  try {
    for (let size = readSync(handle, buffer); size > 0; size = readSync(handle, buffer))
      yield decoder.write(buffer.subarray(0, size));
  } finally {
    closeSync(handle);
  }
}

export function endsWithLineBreak(textFile: string): boolean {
  const last = bytesAt(textFile, Math.max(0, statSync(textFile).size - 1), 1).toString();
  return last === '\n' || last === '\r';
}

function bytesAt(file: string, position: number, length: number): Buffer {
  const [handle, buffer] = [openSync(file, 'r'), Buffer.alloc(length)];
  try {
    return buffer.subarray(0, readSync(handle, buffer, { position }));
  } finally {
    closeSync(handle);
  }
}

/** Passes bytes on until there are more than a list may have, packed or not. */
export async function* limitListSize(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MOST_LIST_BYTES)
      throw new BadList(`It is larger than ${formatNumber(MOST_LIST_MB)} MB.`);
    yield chunk;
  }
}
