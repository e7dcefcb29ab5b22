import { hasRole, type Campaign } from '@phishdown/contract';
import {
  Button,
  DownloadLink,
  Grid,
  hasStatus,
  links,
  LoadingOrFailure,
  Muted,
  PageLayout,
  PageTitle,
  Row,
  Stack,
  StaleWarning,
  StateView,
  Untrusted,
  usePageTitle,
  useSession,
  WithSidebar,
} from '@phishdown/sdk';
import { Building2, SearchX, Send, Server } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { useCampaign } from '../api/campaigns';
import { Actions } from './actions/Actions';
import { outlineOf } from './outline';
import { SharedPanel } from './SharedPanel';
import { SitesPanel } from './SitesPanel';
import { SitesUp } from './SitesUp';
import { Timeline } from './Timeline';

function Details({ campaign }: { campaign: Campaign }): ReactElement {
  const isAnalyst = hasRole(useSession().member, 'analyst');
  return (
    <>
      <Row $gap={3} $justify="space-between">
        <Stack $gap={1.5}>
          <Muted>
            <Link to={links.campaigns}>All campaigns</Link>
          </Muted>
          <Row $gap={3}>
            <PageTitle>
              <Untrusted>{campaign.name}</Untrusted>
            </PageTitle>
            <SitesUp campaign={campaign} />
          </Row>
          <Muted>
            <Untrusted>{outlineOf(campaign)}</Untrusted>
          </Muted>
        </Stack>
        <Row>
          <DownloadLink label="Download STIX" path={`/api/campaigns/${campaign.id}/stix`} />
          {isAnalyst && <Actions campaign={campaign} />}
        </Row>
      </Row>
      <Grid $min="17rem" $gap={5}>
        <SharedPanel
          icon={Send}
          title="Where the Data Goes"
          noun="destinations"
          items={campaign.destinations}
          empty="The pages name no destination outside their own sites."
        />
        <SharedPanel
          icon={Server}
          title="Hosting"
          noun="networks"
          items={campaign.networks}
          empty="No network is known."
        />
        <SharedPanel
          icon={Building2}
          title="Registrars"
          noun="registrars"
          items={campaign.registrars}
          empty="No registrar is known."
        />
      </Grid>
      <WithSidebar style={{ alignItems: 'start' }}>
        <SitesPanel campaign={campaign} canSplit={isAnalyst} />
        <Timeline events={campaign.timeline} />
      </WithSidebar>
    </>
  );
}

export function CampaignPage({ campaignId }: { campaignId: string }): ReactElement {
  const { data: campaign, error, refetch } = useCampaign(campaignId);
  usePageTitle(campaign ? `Campaign: ${campaign.name}` : 'Campaign');

  if (hasStatus(error, 404) || hasStatus(error, 400)) {
    const all = (
      <Button as={Link} to={links.campaigns}>
        All Campaigns
      </Button>
    );
    return (
      <StateView level={1} icon={SearchX} title="Campaign Not Found" actions={all}>
        There is no such campaign, or its scans are private.
      </StateView>
    );
  }
  // It was merged into another.
  if (campaign && String(campaign.id) !== campaignId)
    return <Navigate replace to={links.campaign(campaign.id)} />;
  return (
    <PageLayout>
      {campaign && <StaleWarning error={error} onRetry={refetch} />}
      {campaign ? (
        <Details campaign={campaign} />
      ) : (
        <LoadingOrFailure
          level={2}
          title="Could not load the campaign"
          error={error}
          onRetry={refetch}
        />
      )}
    </PageLayout>
  );
}
