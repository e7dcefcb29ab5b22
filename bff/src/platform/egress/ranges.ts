import ipaddr from 'ipaddr.js';

export type Cidr = ReturnType<typeof ipaddr.parseCIDR>;
export type Address = Cidr[0];

export interface EgressPolicy {
  /** May be contacted though not public. */
  allowed: Cidr[];
  /** Then nothing but `allowed` may be. */
  offline: boolean;
  /** This machine's addresses, which a firewall around it would not protect. */
  own: string[];
}

export type Refusal = 'loopback' | 'private' | 'link-local' | 'reserved' | 'own' | 'offline';

const REFUSED: [Refusal, Cidr[]][] = [
  ['loopback', cidrs('127.0.0.0/8 ::1/128')],
  ['private', cidrs('10.0.0.0/8 100.64.0.0/10 172.16.0.0/12 192.168.0.0/16 fc00::/7')],
  ['link-local', cidrs('169.254.0.0/16 fe80::/10')],
  [
    'reserved',
    cidrs(`0.0.0.0/8 192.0.0.0/24 192.0.2.0/24 192.31.196.0/24 192.52.193.0/24 192.88.99.0/24
      192.175.48.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/4 240.0.0.0/4
      2001::/23 2001:db8::/32 2002::/16 2620:4f:8000::/48 3fff::/20`),
  ],
  // All of IPv6 outside 2000::/3, which takes in the forms that wrap an IPv4 address.
  ['reserved', cidrs('::/3 4000::/2 8000::/1')],
];

/** Why `ip` must not be contacted, or null if it may. */
export function judgeAddress(ip: string, policy: EgressPolicy): Refusal | null {
  const address = ipaddr.parse(ip);
  if (isInRanges(address, policy.allowed)) return null;
  const refusal = REFUSED.find(([, ranges]) => isInRanges(address, ranges))?.[0];
  if (refusal) return refusal;
  if (policy.own.some((own) => ipaddr.parse(own).toString() === address.toString())) return 'own';
  return policy.offline ? 'offline' : null;
}

export function isInRanges(address: Address, ranges: Cidr[]): boolean {
  return ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
}

function cidrs(list: string): Cidr[] {
  return list.split(/\s+/).map((range) => ipaddr.parseCIDR(range));
}
