import { isIPv4 } from 'node:net';
import { found, without } from './answer';
import { cached, HOUR_MS, type Freshness } from './cache';
import { loadDirectory, serverForAddress } from './rdap/bootstrap';
import { NO_SUCH_RECORD, queryRdap, RDAP_IS_OFF } from './rdap/query';
import { readBlockRecord } from './rdap/records';
import type { SourceServices } from './services';
import type { AddressBlock, Answer } from './types';

/** Who holds an address, and who takes complaints. Rejects if the registry fails; see `failed`. */
export async function lookUpAddressBlock(
  services: SourceServices,
  ip: string,
  { fresh }: Freshness = {},
): Promise<Answer<AddressBlock>> {
  const { bootstrapUrl } = services.rdap;
  if (!bootstrapUrl) return without('not_configured', RDAP_IS_OFF);
  const topic = { source: 'rdap-address', subject: ip, freshForMs: 24 * HOUR_MS, fresh };
  return cached(services.db, topic, async () => {
    const directory = await loadDirectory(services, bootstrapUrl, isIPv4(ip) ? 'ipv4' : 'ipv6');
    const server = serverForAddress(directory, ip);
    const body = server ? await queryRdap(services, `${server}/ip/${ip}`) : NO_SUCH_RECORD;
    return body === NO_SUCH_RECORD
      ? without('not_found', `No registry has a record of ${ip}.`)
      : found(readBlockRecord(body));
  });
}
