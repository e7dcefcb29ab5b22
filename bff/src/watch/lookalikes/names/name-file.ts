// Reads a file of names as people save it: a list, a table, JSON or a zone, in any encoding, packed or not.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { DEFANGED_DOT } from '@phishdown/contract';
import { decodeBuffer } from 'encoding-sniffer';
import { unzipSync } from 'fflate';
import { HttpProblem } from '../../../platform/http/problem';
import { refang } from '../../../urls/parse-target';

const MOST_UNPACKED_MB = 100;
const MOST_UNPACKED_BYTES = MOST_UNPACKED_MB * 1024 * 1024;
const WORD = /[^\s,;|"'<>=^`]+/g;
const BEFORE_HOST = /^[([{.]*(?:[a-z]{3,5}:\/\/)?/i;
const AFTER_HOST = /[/:?#)\]}]/;

/** Everything in the file that may be a host name. */
export async function namesIn(bytes: Buffer): Promise<Iterable<string>> {
  const files = await unpack(bytes).catch(() => {
    throw new HttpProblem(
      400,
      'unreadable_file',
      `The archive is damaged, or holds more than ${MOST_UNPACKED_MB} MB.`,
    );
  });
  return hostsIn(files);
}

async function unpack(bytes: Buffer): Promise<Buffer[]> {
  const magic = bytes.toString('latin1', 0, 4);
  if (magic.startsWith('\x1f\x8b'))
    return [await promisify(gunzip)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES })];
  if (magic !== 'PK\x03\x04') return [bytes];
  let room = MOST_UNPACKED_BYTES;
  const files = unzipSync(bytes, {
    filter({ originalSize }) {
      room -= originalSize;
      if (room < 0) throw new RangeError('Too large.');
      return true;
    },
  });
  return Object.values(files).map((file) => Buffer.from(file));
}

function textOf(file: Buffer): string {
  return decodeBuffer(file, { defaultEncoding: 'utf-8' }).replace(DEFANGED_DOT, '.');
}

function* hostsIn(files: Buffer[]): Generator<string> {
  for (const file of files)
    for (const [word] of textOf(file).matchAll(WORD)) {
      // Some JSON writers escape slashes.
      const link = refang(word.replaceAll('\\/', '/'));
      const [host = ''] = link.replace(BEFORE_HOST, '').split(AFTER_HOST, 1);
      if (host.includes('.')) yield host;
    }
}
