import { Resolver } from 'node:dns/promises';

export interface DnsSettings {
  /** `ip:port` each; empty for the system's. */
  servers: string[];
  offline: boolean;
}

/** Null when offline with no server named: then no question may be asked at all. */
export function createResolver({ servers, offline }: DnsSettings): Resolver | null {
  if (offline && servers.length === 0) return null;
  const resolver = new Resolver({ timeout: 1200, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);
  return resolver;
}

/** The records, or none if the server says there are none. Any other failure is thrown. */
export async function recordsOrNone<Item>(query: Promise<Item[]>): Promise<Item[]> {
  try {
    return await query;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOTFOUND' || code === 'ENODATA' || code === 'EBADNAME') return [];
    throw error;
  }
}
