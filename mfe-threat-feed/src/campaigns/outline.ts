import type { Campaign, CampaignSummary } from '@phishdown/contract';
import { formatCount, formatDate } from '@phishdown/sdk';

type Outlined = CampaignSummary & Partial<Pick<Campaign, 'sites'>>;

/** "6 sites · Imitates PayPal · Seen Mar 1, 2026 to Mar 4, 2026". */
export function outlineOf({
  siteCount,
  brand,
  sites = [],
  firstSeenAt,
  lastSeenAt,
}: Outlined): string {
  // One kit may be dressed as several brands.
  const brands = [...new Set([brand, ...sites.map((site) => site.brand)])].filter(Boolean);
  const days = new Set([formatDate(firstSeenAt), formatDate(lastSeenAt)]);
  return [
    formatCount(siteCount, 'site'),
    brands.length > 0 && `Imitates ${brands.join(', ')}`,
    `Seen ${[...days].join(' to ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
