import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { ListVersion } from '@phishdown/db';
import { Overdue, withDeadline } from '../../platform/deadline';
import type { Guard } from '../../platform/egress/guard';
import { fetchNamed, TooLarge } from '../../platform/egress/request';
import { BadList } from '../formats/list-file';
import { isWebAddress } from '../sources';

const MOST_MB = 100;
const MOST_BYTES = MOST_MB * 1024 * 1024;
const PATIENCE_MS = 120_000;

export interface Downloader {
  newGuard(): Guard;
  stopped: AbortSignal;
}

export interface Download {
  bytes: Buffer;
  version: Omit<ListVersion, 'protection'>;
}

/** A list's bytes, or null if they are those of `known`. */
export async function download(
  downloader: Downloader,
  location: string,
  known: ListVersion | null,
): Promise<Download | null> {
  try {
    const got = isWebAddress(location)
      ? await fromWeb(downloader, location, known)
      : await fromFile(location);
    return got?.version.sha256 === known?.sha256 ? null : got;
  } catch (error) {
    downloader.stopped.throwIfAborted();
    throw error instanceof BadList ? error : new BadList(causeOf(error), { cause: error });
  }
}

async function fromFile(path: string): Promise<Download> {
  if ((await stat(path)).size > MOST_BYTES) throw new TooLarge();
  const bytes = await readFile(path);
  return { bytes, version: { sha256: sha256Of(bytes), etag: null, lastModified: null } };
}

async function fromWeb(
  downloader: Downloader,
  url: string,
  known: ListVersion | null,
): Promise<Download | null> {
  const { status, headers, bytes } = await withDeadline(PATIENCE_MS, downloader.stopped, (signal) =>
    fetchNamed(url, {
      guard: downloader.newGuard(),
      signal,
      maxBytes: MOST_BYTES,
      headers: {
        accept: '*/*',
        ...(known?.etag && { 'if-none-match': known.etag }),
        ...(known?.lastModified && { 'if-modified-since': known.lastModified }),
      },
    }),
  );
  if (status === 304 && known) return null;
  if (status !== 200) throw new BadList(`Its server answered with HTTP ${status}.`);
  const [etag, lastModified] = [headers.get('etag'), headers.get('last-modified')];
  return { bytes, version: { sha256: sha256Of(bytes), etag, lastModified } };
}

function sha256Of(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** An error's own message may quote the location, key and all. */
function causeOf(error: unknown): string {
  if (error instanceof TooLarge) return `It is larger than ${MOST_MB} MB.`;
  if (error instanceof Overdue) return 'Its server did not answer in time.';
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'There is no such file.';
  if (code === 'EISDIR' || code === 'EACCES') return 'The file cannot be read.';
  return 'It could not be downloaded whole.';
}
