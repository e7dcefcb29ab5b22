import ipaddr from 'ipaddr.js';

/** Who a quota belongs to: an IPv4 address, or an IPv6 /64, since one household holds all of it. */
export function clientKey(ip: string): string {
  // Some proxies append the client's port.
  const bare = /^\[(.+)\]|^([\d.]+):\d+$/.exec(ip)?.slice(1).join('') ?? ip;
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
