import ipaddr from 'ipaddr.js';
import { recordsOrNone, reversedName } from '../platform/egress/dns';
import { found, without } from './answer';
import { cached, HOUR_MS } from './cache';
import { countryCode, text } from './lenient';
import type { SourceServices } from './services';
import type { Answer, NetworkOwner } from './types';

const LARGEST_ASN = 2 ** 32 - 1;

type Origin = Omit<NetworkOwner, 'name'>;

/** Asks Team Cymru, over DNS, which network announces an address. */
export async function lookUpNetworkOwner(
  services: SourceServices,
  ip: string,
): Promise<Answer<NetworkOwner>> {
  const { db, asnZone } = services;
  const { resolver } = services.newGuard();
  if (!asnZone || !resolver) return without('not_configured', 'Offline, with no service named.');
  const textsAt = async (name: string): Promise<string[]> =>
    (await recordsOrNone(resolver.resolveTxt(`${name}.${asnZone}`))).map((parts) => parts.join(''));

  return cached(db, { source: 'network-owner', subject: ip, freshForMs: 4 * HOUR_MS }, async () => {
    const origin = readOrigin(await textsAt(originName(ip)));
    if (!origin) return without('not_found', `No network announces ${ip}.`);
    const [description = ''] = await textsAt(`AS${origin.asn}`);
    return found({ ...origin, name: readNetworkName(description) });
  });
}

export function originName(ip: string): string {
  return `${reversedName(ip)}.${ip.includes(':') ? 'origin6' : 'origin'}`;
}

/** Of records that read `ASNs | prefix | country | registry | date`, the narrowest prefix's. */
export function readOrigin(records: string[]): Origin | null {
  const origins = records.flatMap((record) => {
    const [asns = '', prefix = '', country] = record.split('|').map((field) => field.trim());
    const asn = Number.parseInt(asns);
    if (!(asn > 0 && asn <= LARGEST_ASN) || !ipaddr.isValidCIDR(prefix)) return [];
    return { asn, prefix, countryCode: countryCode.parse(country) };
  });
  const bitsOf = ({ prefix }: Origin): number => ipaddr.parseCIDR(prefix)[1];
  return origins.sort((a, b) => bitsOf(b) - bitsOf(a))[0] ?? null;
}

/** The last field reads `HANDLE - Owner, CC` or `HANDLE, CC`. */
export function readNetworkName(record: string): string | null {
  const name = record.split('|').slice(4).join('|').trim();
  return text.parse(name.replace(/, [A-Z]{2}$/, '').replace(/^\S+ - /, ''));
}
