import type { CampaignSummary } from '@phishdown/contract';
import { Badge, formatNumber } from '@phishdown/sdk';
import type { ReactElement } from 'react';

export function SitesUp({
  campaign: { sitesUp, siteCount },
}: {
  campaign: CampaignSummary;
}): ReactElement {
  if (sitesUp === 0) return <Badge $tone="green">All down</Badge>;
  return (
    <Badge $tone="red">
      {formatNumber(sitesUp)} of {formatNumber(siteCount)} still up
    </Badge>
  );
}
