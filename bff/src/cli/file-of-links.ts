import { createReadStream } from 'node:fs';
import type { FoundLink, FoundLinks } from '@phishdown/contract';
import { MAX_FILE_BYTES, openIntake } from '../app/intake';
import { printable } from './printable';

const OPEN_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'you may not read it'],
]);

export async function readFileOfLinks(file: string): Promise<{ bytes: Buffer; found: FoundLinks }> {
  const bytes = await bytesOf(file);
  if (file === '-' && bytes.length === 0) throw new Error('Nothing came on standard input.');
  let close: (() => unknown) | undefined;
  try {
    return { bytes, found: await openIntake({ onStop: (stop) => (close = stop) }).read([bytes]) };
  } catch (error) {
    throw new Error(printable((error as Error).message), { cause: error });
  } finally {
    await close?.();
  }
}

/** A file's bytes, or those of standard input for `-`. It stops once there are too many to be accepted. */
async function bytesOf(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const input = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of input as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const why = OPEN_FAULTS.get(code) ?? message;
    throw new Error(printable(`Cannot open ${file}: ${why}.`), { cause });
  }
  return Buffer.concat(chunks);
}

/** A scan tries http too when no scheme is given, so our guess is left out again. */
export function addressOf({ url, isSchemeAssumed }: FoundLink): string {
  return isSchemeAssumed ? url.replace(/^https:\/\//, '') : url;
}
