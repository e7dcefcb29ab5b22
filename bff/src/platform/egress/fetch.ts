import { Agent, fetch, type Response } from 'undici';
import { pinnedTo, type Guard } from './guard';

export interface GuardedRequest {
  headers: Record<string, string>;
  signal: AbortSignal;
  /** For looking at a site, never for trusting what it says. */
  acceptInvalidCertificate?: boolean;
}

/** One GET through the guard. Redirects are not followed: each hop needs a call of its own. */
export async function guardedFetch<Result>(
  guard: Guard,
  address: string,
  { headers, signal, acceptInvalidCertificate = false }: GuardedRequest,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  const url = new URL(address);
  url.username = url.password = '';
  const lookup = pinnedTo(...(await guard.admitAll(url.hostname)));
  const dispatcher = new Agent({
    connect: { lookup, rejectUnauthorized: !acceptInvalidCertificate },
  });
  try {
    return await read(await fetch(url, { headers, signal, dispatcher, redirect: 'manual' }));
  } finally {
    await dispatcher.destroy();
  }
}
