import {
  Button,
  ExternalLink,
  Heading,
  links,
  media,
  Page,
  Row,
  useHost,
  usePageTitle,
} from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { AppealDialog } from '../appeal/AppealDialog';
import { LIVE_ANCHOR } from '../live/anchor';
import { DomainsPanel } from './DomainsPanel';
import { EmbedPanel } from './panels/EmbedPanel';
import { ExportsPanel } from './panels/ExportsPanel';
import { SourcesPanel } from './panels/SourcesPanel';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem;
  ${media.desktop} {
    grid-template-columns: minmax(0, 1fr) 21rem;
  }
`;

export function FeedPage(): ReactElement {
  usePageTitle('Threat Feed');
  const [isAppealing, setAppealing] = useState(false);
  return (
    <Page>
      <Heading level={1} title="Threat Feed" lead="A public feed of known malicious domains.">
        <Row>
          <Button as={ExternalLink} href={useHost().config.links.main} $size="sm">
            Main
          </Button>
          <Button $size="sm" aria-haspopup="dialog" onClick={() => setAppealing(true)}>
            Appeal
          </Button>
          <Button as={ExternalLink} href={`${links.home}#${LIVE_ANCHOR}`} $size="sm">
            Live
          </Button>
        </Row>
      </Heading>
      <Columns>
        <DomainsPanel />
        <SourcesPanel />
      </Columns>
      <ExportsPanel />
      <EmbedPanel />
      {isAppealing && <AppealDialog onClose={() => setAppealing(false)} />}
    </Page>
  );
}
