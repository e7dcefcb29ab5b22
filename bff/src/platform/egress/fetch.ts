import { Agent, buildConnector, fetch, type Response } from 'undici';
import { withDeadline } from '../deadline';
import type { Guard } from './guard';

const CONNECT_PATIENCE_MS = 10_000;

export interface GuardedRequest {
  headers: Record<string, string>;
  signal: AbortSignal;
  /** Makes it a POST. */
  body?: string;
  /** For looking at a site, never for trusting what it says. */
  acceptInvalidCertificate?: boolean;
}

/** One request through the guard. Redirects are not followed: each hop needs a call of its own. */
export async function guardedFetch<Result>(
  guard: Guard,
  address: string,
  { headers, body, signal, acceptInvalidCertificate = false }: GuardedRequest,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  const url = new URL(address);
  url.username = url.password = '';
  // Asked first, because `fetch` would wrap a refusal in an error of its own.
  await guard.admit(url.hostname);
  const ended = new AbortController();
  const dispatcher = new Agent({
    connect: connectorOf(guard, url, acceptInvalidCertificate, ended.signal),
  });
  try {
    const method = body === undefined ? 'GET' : 'POST';
    return await read(
      await fetch(url, { method, headers, body, signal, dispatcher, redirect: 'manual' }),
    );
  } finally {
    ended.abort();
    await dispatcher.destroy();
  }
}

function connectorOf(
  guard: Guard,
  { hostname, port, protocol }: URL,
  acceptInvalidCertificate: boolean,
  ended: AbortSignal,
): buildConnector.connector {
  const isSecure = protocol === 'https:';
  const addTls = buildConnector({ rejectUnauthorized: !acceptInvalidCertificate });
  return (options, done) => {
    withDeadline(CONNECT_PATIENCE_MS, ended, (signal) =>
      guard.dial(hostname, Number(port || (isSecure ? 443 : 80)), signal),
    )
      .then((socket) =>
        isSecure ? addTls({ ...options, httpSocket: socket }, done) : done(null, socket),
      )
      .catch((error: Error) => done(error, null));
  };
}
