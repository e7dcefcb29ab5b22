import type { CampaignSummary } from '@phishdown/contract';
import { formatCount, formatDate } from '@phishdown/sdk';

/** "6 sites · Imitates PayPal · Seen Mar 1, 2026 to Mar 4, 2026". */
export function outlineOf({ siteCount, brands, firstSeenAt, lastSeenAt }: CampaignSummary): string {
  const days = new Set([formatDate(firstSeenAt), formatDate(lastSeenAt)]);
  return [
    formatCount(siteCount, 'site'),
    brands.length > 0 && `Imitates ${brands.join(', ')}`,
    `Seen ${[...days].join(' to ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
