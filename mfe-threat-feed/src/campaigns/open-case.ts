import type { Campaign, CampaignSite } from '@phishdown/contract';

export function hasOpenCase({ caseStatus }: CampaignSite): boolean {
  return caseStatus !== null && caseStatus !== 'completed' && caseStatus !== 'rejected';
}

/** How many sites are up with no case following them. */
export function countUnfollowed({ sites, sitesUp }: Campaign): number {
  return sitesUp - sites.filter((site) => site.state === 'up' && hasOpenCase(site)).length;
}
