import ipaddr from 'ipaddr.js';
import type { Address } from '../egress/ranges';

export function clientAddress(ip: string): Address | null {
  // Some proxies append the client's port.
  const bare = /^\[(.+)\]|^([\d.]+):\d+$/.exec(ip)?.slice(1).join('') ?? ip;
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null;
}

/** Who a quota belongs to: an IPv4 address, or an IPv6 /64, since one household holds all of it. */
export function clientKey(ip: string): string {
  const address = clientAddress(ip);
  if (!address) return 'unknown';
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
