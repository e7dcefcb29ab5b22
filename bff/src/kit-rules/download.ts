import type { Database } from '@phishdown/db';
import { Overdue, withDeadline } from '../platform/deadline';
import type { Guard } from '../platform/egress/guard';
import { fetchNamed, TooLarge, type Reply } from '../platform/egress/request';
import { sha256Of } from '../platform/sha256';
import { BadRuleSet, MOST } from './files';
import { parseFiles } from './rule-set';
import { confirmDownload, findDownload, recordFailure, saveDownload } from './store';
import { filesInZip } from './zip';

const PATIENCE_MS = 2 * 60_000;
/** Of the most rules that this address has given, so that a set cannot dwindle away in steps that each pass. */
const SMALLEST_SHARE = 0.5;

export interface Downloader {
  db: Database;
  newGuard(): Guard;
  stopped: AbortSignal;
}

export type Refresh = { outcome: 'updated' | 'unchanged' } | { outcome: 'failed'; error: string };

/** Brings the stored copy up to date, or keeps it and records why. `isForced` accepts a set that has shrunk. */
export async function refreshRules(
  downloader: Downloader,
  url: string,
  isForced = false,
): Promise<Refresh> {
  try {
    return { outcome: await replaceCopy(downloader, url, isForced) };
  } catch (error) {
    if (!(error instanceof BadRuleSet)) throw error;
    await recordFailure(downloader.db, error.message);
    return { outcome: 'failed', error: error.message };
  }
}

async function replaceCopy(
  downloader: Downloader,
  url: string,
  isForced: boolean,
): Promise<'updated' | 'unchanged'> {
  const { db } = downloader;
  const stored = await findDownload(db);
  const known = !isForced && stored?.url_sha256 === sha256Of(url) ? stored : null;
  const { status, headers, bytes } = await fetchZip(downloader, url, known?.etag);
  if (known && (status === 304 || sha256Of(bytes) === known.zip_sha256)) {
    await confirmDownload(db);
    return 'unchanged';
  }
  if (status !== 200) throw new BadRuleSet(`Its server answered with HTTP ${status}.`);

  const files = filesInZip(bytes);
  const count = (await parseFiles(files, 'public')).rules.length;
  const most = Math.max(count, known?.most_rules ?? 0);
  if (count === 0) throw new BadRuleSet('It holds no rule that can be used.');
  if (count < most * SMALLEST_SHARE)
    throw new BadRuleSet(
      `It shrank from ${most} rules to ${count}. "phishdown rules update --force" accepts that.`,
    );
  // An address may hold a key, so only its hash is stored.
  const version = {
    url_sha256: sha256Of(url),
    zip_sha256: sha256Of(bytes),
    etag: headers.get('etag'),
  };
  await saveDownload(db, { ...version, most_rules: most }, files);
  return 'updated';
}

async function fetchZip(downloader: Downloader, url: string, etag?: string | null): Promise<Reply> {
  const headers = { accept: '*/*', ...(etag && { 'if-none-match': etag }) };
  try {
    return await withDeadline(PATIENCE_MS, downloader.stopped, (signal) =>
      fetchNamed(url, { guard: downloader.newGuard(), signal, headers, maxBytes: MOST.zipBytes }),
    );
  } catch (cause) {
    downloader.stopped.throwIfAborted();
    throw new BadRuleSet(whyNotFetched(cause), { cause });
  }
}

function whyNotFetched(error: unknown): string {
  if (error instanceof Overdue) return 'Its server did not answer in time.';
  if (error instanceof TooLarge) return `It is larger than ${MOST.zipBytes / 2 ** 20} MB.`;
  return 'It could not be downloaded whole.';
}
