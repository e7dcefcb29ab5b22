import { Button, Heading, links, PageLayout, TeamOnly, usePageTitle } from '@phishdown/sdk';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BatchList } from './BatchList';

export function BatchesPage(): ReactElement {
  usePageTitle('Batches');
  return (
    <TeamOnly role="scanner">
      <PageLayout>
        <Heading
          level={1}
          title="Batches"
          lead="To start one, paste a list or drop a mail or a file into the scanner."
        >
          <Button as={Link} to={links.home} $variant="primary">
            <Plus size={16} /> New Batch
          </Button>
        </Heading>
        <BatchList />
      </PageLayout>
    </TeamOnly>
  );
}
