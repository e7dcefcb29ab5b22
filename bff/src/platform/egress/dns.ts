import { Resolver } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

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

/** An address as DNS zones spell it: its bytes, or an IPv6 address's nibbles, last first. */
export function reversedName(ip: string): string {
  const bytes = ipaddr.parse(ip).toByteArray();
  const parts = bytes.length === 4 ? bytes : [...Buffer.from(bytes).toString('hex')];
  return parts.reverse().join('.');
}
