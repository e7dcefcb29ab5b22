import type { CampaignSite } from '@phishdown/contract';

export function hasOpenCase({ caseStatus }: CampaignSite): boolean {
  return caseStatus !== null && caseStatus !== 'completed' && caseStatus !== 'rejected';
}
