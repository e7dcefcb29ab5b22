export const ASN_ZONE = 'asn.lab.example';

/** One of the numbers kept for documentation. */
const ASN = 64500;

/** The TXT record that Team Cymru would hold for a name under its zone, if loopback were routed. */
export function cymruRecord(name: string): string | null {
  if (name.endsWith(`.127.origin.${ASN_ZONE}`))
    return `${ASN} | 127.0.0.0/8 | NL | ripencc | 2011-03-08`;
  return name === `as${ASN}.${ASN_ZONE}`
    ? `${ASN} | NL | ripencc | 2011-03-01 | LOOPBACK-AS - Loopback Hosting B.V., NL`
    : null;
}
