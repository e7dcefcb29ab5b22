import { domainsPageSchema, type DomainsPage } from '@phishdown/contract';
import { createApiClient } from '@phishdown/sdk';
import { useEffect, useState } from 'react';
import { domainsPath, FEED_REFRESH_MS } from '../api/domains-path';

interface Newest {
  /** The last page that loaded; a failed refresh leaves it in place. */
  page?: DomainsPage;
  hasFailed?: boolean;
}

/** Polls by itself, because a foreign host has no query client. */
export function useNewest(
  server: string,
  filter: string,
  count: number,
): Newest & { retry: () => void } {
  const path = domainsPath(filter, count);
  const [attempt, setAttempt] = useState(0);
  const request = `${attempt} ${server}${path}`;
  const [answer, setAnswer] = useState<Newest & { request?: string }>({});

  useEffect(() => {
    const stop = new AbortController();
    const init: RequestInit = { credentials: 'omit', signal: stop.signal };
    async function load(): Promise<void> {
      const page = await createApiClient(server)
        .get(path, domainsPageSchema, init)
        .catch(() => undefined);
      if (stop.signal.aborted) return;
      setAnswer((last) => ({
        request,
        page: page ?? (last.request === request ? last.page : undefined),
        hasFailed: !page,
      }));
    }
    void load();
    const timer = setInterval(() => {
      if (!document.hidden) void load();
    }, FEED_REFRESH_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [server, path, request]);

  return { ...(answer.request === request && answer), retry: () => setAttempt(attempt + 1) };
}
