import { SECOND_HOST } from '../addresses';

export const ASN_ZONE = 'asn.lab.example';

/** Two of the numbers kept for documentation. */
const [ASN, SECOND_ASN] = [64500, 64501];

/** The TXT record that Team Cymru would hold for a name under its zone, if loopback were routed. */
export function cymruRecord(name: string): string | null {
  if (
    SECOND_HOST &&
    name === `${SECOND_HOST.address.split('.').reverse().join('.')}.origin.${ASN_ZONE}`
  )
    return `${SECOND_ASN} | ${SECOND_HOST.address}/32 | GB | ripencc | 2016-05-12`;
  if (SECOND_HOST && name === `as${SECOND_ASN}.${ASN_ZONE}`)
    return `${SECOND_ASN} | GB | ripencc | 2016-05-02 | SECOND-AS - ${SECOND_HOST.name}, GB`;
  if (name.endsWith(`.127.origin.${ASN_ZONE}`))
    return `${ASN} | 127.0.0.0/8 | NL | ripencc | 2011-03-08`;
  return name === `as${ASN}.${ASN_ZONE}`
    ? `${ASN} | NL | ripencc | 2011-03-01 | LOOPBACK-AS - Loopback Hosting B.V., NL`
    : null;
}
