import { MAX_BATCH_LINKS, type Credits } from '@phishdown/contract';
import { formatCount, formatNumber } from '@phishdown/sdk';

interface Cost {
  sentence: string;
  /** How many links can be scanned now. */
  most: number;
}

/** Without `credits`, which may have failed to load, the server has the last word. */
export function costOf(count: number, credits: Credits | undefined): Cost {
  const left = credits && !credits.isUnlimited ? credits.remaining : Infinity;
  const most = Math.min(left, MAX_BATCH_LINKS);
  return { most, sentence: describe(count, left, credits?.isUnlimited ?? false) };
}

function describe(count: number, left: number, isUnlimited: boolean): string {
  if (count === 0) return 'Tick the links to scan. Each costs one credit.';
  const cost = `This costs ${formatCount(count, 'credit')}`;
  const limit = `A batch holds up to ${formatNumber(MAX_BATCH_LINKS)} links, and ${formatNumber(count)} are ticked.`;
  const shortfall = `${cost}, but you have ${left === 0 ? 'none' : `only ${formatNumber(left)}`} left today.`;
  if (count > MAX_BATCH_LINKS) return left < MAX_BATCH_LINKS ? `${limit} ${shortfall}` : limit;
  if (count > left) return shortfall;
  if (isUnlimited) return 'Your credits are unlimited.';
  return left === Infinity
    ? `${cost}.`
    : `${cost} of the ${formatNumber(left)} you have left today.`;
}
