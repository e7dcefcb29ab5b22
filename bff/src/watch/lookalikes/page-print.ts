// A cheap look at a home page, which tells when it is worth a browser again.
import { createHash } from 'node:crypto';
import type { Response } from 'undici';
import { withDeadline } from '../../platform/deadline';
import { guardedFetch } from '../../platform/egress/fetch';
import type { Guard } from '../../platform/egress/guard';

const PATIENCE_MS = 5000;
const READ_BYTES = 64 * 1024;
const MOST_REDIRECTS = 2;
const HEADERS = {
  accept: 'text/html,*/*',
  'user-agent':
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
};

/** Stays the same while only tokens, dates and advertisements' words change. */
export async function pagePrintOf(guard: Guard, url: string, outer: AbortSignal): Promise<string> {
  const look = (address: string): Promise<string> =>
    withDeadline(PATIENCE_MS, outer, (signal) => outlineAt(guard, address, signal));
  const outline = await look(url)
    .catch(() => look(url.replace('https:', 'http:')))
    .catch(() => 'no answer');
  outer.throwIfAborted();
  return createHash('sha256').update(outline).digest('base64url');
}

async function outlineAt(
  guard: Guard,
  url: string,
  signal: AbortSignal,
  redirects = 0,
): Promise<string> {
  const request = { headers: HEADERS, signal, acceptInvalidCertificate: true };
  return guardedFetch(guard, url, request, async (response) => {
    const location = response.headers.get('location');
    if (!location) return `${response.status} ${outlineOf(await startOf(response))}`;
    const { href, hostname } = new URL(location, url);
    const isFollowed = redirects < MOST_REDIRECTS && hostname.endsWith(new URL(url).hostname);
    return isFollowed ? outlineAt(guard, href, signal, redirects + 1) : `to ${hostname}`;
  });
}

async function startOf({ body }: Response): Promise<string> {
  let text = '';
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    text += Buffer.from(chunk).toString('latin1');
    if (text.length >= READ_BYTES) break;
  }
  return text.slice(0, READ_BYTES).toLowerCase();
}

/** The title without its digits, and the tags in order. */
function outlineOf(html: string): string {
  const title = /<title>([^<]{0,200})/.exec(html)?.[1] ?? '';
  return title.replace(/\d/g, '') + (html.match(/<[a-z]{1,12}/g) ?? []).join('');
}
