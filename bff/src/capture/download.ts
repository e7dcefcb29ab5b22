import { createHash } from 'node:crypto';
import type { Download } from '@phishdown/contract';
import { parse as parseDisposition } from 'content-disposition';
import { LIMITS } from './limits';
import { headerOf } from './trace';
import type { Hop } from './types';

const PAGE_TYPES =
  /^(?:text\/(?:html|plain|xml)|application\/(?:xhtml\+xml|xml|json)|image\/svg\+xml)$/;

function mediaTypeOf(hop: Hop): string {
  return headerOf(hop, 'content-type')?.split(/[;,]/)[0]?.trim().toLowerCase() ?? '';
}

/** Whether the answer is a file, which is hashed and never opened, and not a page. */
export function isDownload(hop: Hop): boolean {
  if (hop.status === null || hop.status < 200 || hop.status >= 300 || hop.status === 204)
    return false;
  const type = mediaTypeOf(hop);
  const isAttachment = /^\s*attachment/i.test(headerOf(hop, 'content-disposition') ?? '');
  return isAttachment || (type !== '' && !PAGE_TYPES.test(type));
}

export async function describeDownload(
  hop: Hop,
  body: AsyncIterable<Uint8Array> | Uint8Array[],
): Promise<Download> {
  const file = {
    contentType: mediaTypeOf(hop).slice(0, 100) || 'unknown',
    fileName: fileNameOf(hop),
  };
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > LIMITS.downloadBytes) return { ...file, bytes, sha256: null };
    hash.update(chunk);
  }
  return { ...file, bytes, sha256: hash.digest('hex') };
}

function fileNameOf(hop: Hop): string | null {
  try {
    const { filename } = parseDisposition(headerOf(hop, 'content-disposition') ?? '').parameters;
    return filename?.slice(0, 200) ?? null;
  } catch {
    return null;
  }
}
