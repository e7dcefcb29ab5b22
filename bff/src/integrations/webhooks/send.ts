import { unescape } from 'node:querystring';
import type { Response } from 'undici';
import { Overdue, withDeadline, within } from '../../platform/deadline';
import { guardedFetch } from '../../platform/egress/fetch';
import { HostBlocked, type Guard } from '../../platform/egress/guard';
import { readReply } from '../../platform/egress/request';
import { whyBlocked, withoutAddress } from './address';
import type { ClaimedDelivery } from './deliveries';
import type { Outcome } from './retries';
import { signedHeaders } from './signature';

export const SEND_LIMIT_MS = 10_000;
const REPLY = { mostBytes: 16_384, patienceMs: 1000, shownLength: 200 };

const NETWORK_FAULTS: [RegExp, string][] = [
  [/^ECONNREFUSED$/, 'The receiver refused the connection'],
  [/^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'The receiver closed the connection without an answer'],
  [/CERT|SIGNATURE/, "The receiver's certificate is not trusted"],
  [/SSL|TLS/, 'The TLS handshake with the receiver failed'],
];

/** One try. It never rejects. */
export async function send(
  guard: Guard,
  { url, secret, message_id, body }: ClaimedDelivery,
  stopped: AbortSignal,
): Promise<Outcome> {
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'PhishDown',
    ...credentialsIn(new URL(url)),
    ...signedHeaders(secret, message_id, body),
  };
  try {
    return await withDeadline(SEND_LIMIT_MS, stopped, (signal) =>
      guardedFetch(guard, url, { headers, body, signal }, (response) => outcomeOf(response, url)),
    );
  } catch (error) {
    const why = stopped.aborted ? 'PhishDown stopped before the answer came.' : whyUnsent(error);
    return { error: why, replyStatus: null };
  }
}

function credentialsIn({ username, password }: URL): { authorization?: string } {
  if (!username && !password) return {};
  const pair = Buffer.from(unescape(`${username}:${password}`));
  return { authorization: `Basic ${pair.toString('base64')}` };
}

async function outcomeOf(response: Response, url: string): Promise<Outcome> {
  const { ok, status, headers } = response;
  if (ok) return { error: null, replyStatus: status };
  if (status >= 300 && status < 400)
    return {
      error: `The receiver answered ${status}, and redirects are not followed.`,
      replyStatus: status,
    };
  const reading = readReply(response, REPLY.mostBytes).catch(() => undefined);
  const said = withoutAddress(
    (await within(REPLY.patienceMs, reading))?.bytes.toString() ?? '',
    url,
  )
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, REPLY.shownLength);
  return {
    error: `The receiver answered ${status}${said ? `: ${said}` : '.'}`,
    replyStatus: status,
    retryAfterMs: (Number(headers.get('retry-after')) || 0) * 1000,
  };
}

/** Only an error's code is passed on, because its message may hold the address. */
function whyUnsent(error: unknown): string {
  if (error instanceof HostBlocked) return whyBlocked(error);
  const cause = (error as Error).cause ?? error;
  if (cause instanceof Overdue) return `There was no answer in ${SEND_LIMIT_MS / 1000} seconds.`;
  const { code = '' } = cause as NodeJS.ErrnoException;
  const fault = NETWORK_FAULTS.find(([pattern]) => pattern.test(code))?.[1];
  return `${fault ?? 'The receiver could not be reached'}${code && ` (${code})`}.`;
}
