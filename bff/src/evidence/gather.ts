import { hostnameOf } from '../platform/address/host';
import type { Guard } from '../platform/egress/guard';
import { ask } from './answer';
import { certificate } from './certificate';
import { dnsRecords } from './dns-records';
import type { Evidence } from './types';

export const SOURCE_NAMES: Record<keyof Evidence, string> = {
  dns: 'DNS records',
  certificate: 'TLS certificate',
};

/** Asks every source about `url`, side by side. */
export async function gatherEvidence(url: string, guard: Guard): Promise<Evidence> {
  const [dns, tls] = await Promise.all([
    ask(() => dnsRecords(guard.resolver, hostnameOf(url))),
    ask((signal) => certificate(guard, url, signal)),
  ]);
  return { dns, certificate: tls };
}
