import { MAX_FILTER_LENGTH } from '@phishdown/contract';

export const FEED_REFRESH_MS = 60_000;

export function domainsPath(filter: string, limit: number, cursor?: string | null): string {
  const query = new URLSearchParams({ limit: String(limit) });
  if (filter) query.set('q', filter.slice(0, MAX_FILTER_LENGTH));
  if (cursor) query.set('cursor', cursor);
  return `/api/domains?${query}`;
}
