import type { DomainsPage } from '@phishdown/contract';
import { formatNumber } from '@phishdown/sdk';

/** "1,234", or "10,000+" where the server stopped counting. */
export function formatTotal({ total, hasMoreThanTotal }: DomainsPage): string {
  return formatNumber(total) + (hasMoreThanTotal ? '+' : '');
}
