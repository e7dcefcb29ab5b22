import { CAMPAIGN_LIMITS, type CampaignSummary } from '@phishdown/contract';
import {
  Announcement,
  formatCount,
  GrowingList,
  LoadingOrFailure,
  StateView,
} from '@phishdown/sdk';
import { Network, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useCampaigns } from '../api/campaigns';
import { FilterBox } from '../filter/FilterBox';
import type { Filter } from '../filter/use-filter';

interface CampaignListProps {
  filter: Filter;
  children: (campaign: CampaignSummary) => ReactNode;
}

function NoCampaigns({ isFiltered }: { isFiltered: boolean }): ReactElement {
  return isFiltered ? (
    <StateView level={2} icon={SearchX} title="No campaigns match">
      Try a shorter piece of a name, a brand or a site.
    </StateView>
  ) : (
    <StateView level={2} icon={Network} title="No campaigns yet">
      A campaign appears when scans find the same phishing kit on more than one site.
    </StateView>
  );
}

/** A filter box, and the campaigns that pass it. */
export function CampaignList({ filter, children }: CampaignListProps): ReactElement {
  const query = useCampaigns(filter.applied);
  const total = query.data?.pages[0]?.total;
  return (
    <>
      <FilterBox
        label="Filter campaigns"
        placeholder="Filter by name, brand or site"
        maxLength={CAMPAIGN_LIMITS.filterLength}
        text={filter.text}
        isSearching={query.isPlaceholderData}
        onChange={filter.setText}
      />
      <Announcement text={total === undefined ? '' : formatCount(total, 'campaign')} />
      {total === undefined && (
        <LoadingOrFailure
          level={2}
          title="Could not load the campaigns"
          error={query.error}
          onRetry={query.refetch}
        />
      )}
      {total === 0 && <NoCampaigns isFiltered={filter.applied !== ''} />}
      {!!total && (
        <GrowingList query={query} noun="campaigns">
          {children}
        </GrowingList>
      )}
    </>
  );
}
