import type { Scan } from '@phishdown/contract';

/** With no page to read, the model too has only the address. */
const ADDRESS_GROUPS = ['address', 'name', 'hosting', 'model'];

/** Whether a threat verdict has nothing behind it but how the address is written. */
export function restsOnAddressAlone({ verdict, cause, threatIndicators }: Scan): boolean {
  return (
    verdict === 'malicious' &&
    cause !== null &&
    threatIndicators.every(({ group }) => ADDRESS_GROUPS.includes(group))
  );
}
