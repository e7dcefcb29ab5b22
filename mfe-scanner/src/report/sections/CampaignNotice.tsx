import { Button, links, Notice } from '@phishdown/sdk';
import { Network } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function CampaignNotice({ id }: { id: number }): ReactElement {
  const action = (
    <Button as={Link} to={links.campaign(id)} $size="sm" data-screen-only>
      View Campaign
    </Button>
  );
  return (
    <Notice
      icon={Network}
      title="This site belongs to a campaign of sites that run the same kit"
      action={action}
    />
  );
}
