import { decodeBuffer } from 'encoding-sniffer';

/** A byte order mark or a `<meta charset>` decides, as in a browser. */
export function decodeText(bytes: Buffer, defaultEncoding = 'utf-8'): string {
  return decodeBuffer(bytes, { defaultEncoding });
}
