import type { CampaignSummary } from '@phishdown/contract';
import {
  Beside,
  Heading,
  links,
  Muted,
  PaddedCard,
  PageLayout,
  Row,
  Stack,
  Thumbnail,
  Untrusted,
  usePageTitle,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useFilter } from '../filter/use-filter';
import { CampaignList } from './CampaignList';
import { outlineOf } from './outline';
import { SitesUp } from './SitesUp';

function CampaignRow({ campaign }: { campaign: CampaignSummary }): ReactElement {
  return (
    <Beside>
      <Thumbnail
        path={campaign.screenshotUrl}
        of={campaign.name}
        width="clamp(4.5rem, 14vw, 8.5rem)"
      />
      <Stack $gap={1}>
        <Row>
          <Link to={links.campaign(campaign.id)}>
            <Untrusted as="strong">{campaign.name}</Untrusted>
          </Link>
          <SitesUp campaign={campaign} />
        </Row>
        <Muted>
          <Untrusted>{outlineOf(campaign)}</Untrusted>
        </Muted>
      </Stack>
    </Beside>
  );
}

export function CampaignsPage(): ReactElement {
  usePageTitle('Campaigns');
  const filter = useFilter();
  return (
    <PageLayout>
      <Heading
        level={1}
        title="Campaigns"
        lead="Sites that run the same phishing kit, the most recently seen first."
      />
      <PaddedCard>
        <Stack>
          <CampaignList filter={filter}>
            {(campaign) => <CampaignRow campaign={campaign} />}
          </CampaignList>
        </Stack>
      </PaddedCard>
    </PageLayout>
  );
}
