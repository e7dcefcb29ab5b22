import { formatCount, formatNumber } from '@phishdown/sdk';

/** "3 scans", or "10,000+ scans" where the server stopped counting. */
export function formatCapped(count: number, isCapped: boolean, noun: string): string {
  return isCapped ? `${formatNumber(count)}+ ${noun}s` : formatCount(count, noun);
}
