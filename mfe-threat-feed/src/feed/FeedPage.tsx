import {
  Button,
  ExternalLink,
  Heading,
  links,
  Muted,
  PageLayout,
  Row,
  useHost,
  useMainLink,
  usePageTitle,
  WithSidebar,
} from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LIVE_ANCHOR } from '../live/anchor';
import { Detections } from '../live/Detections';
import { DomainsPanel } from './DomainsPanel';
import { EmbedPanel } from './panels/EmbedPanel';
import { ExportsPanel } from './panels/ExportsPanel';
import { SourcesPanel } from './panels/SourcesPanel';

export function FeedPage(): ReactElement {
  usePageTitle('Threat Feed');
  const { requestAppeal } = useHost();
  const mainLink = useMainLink();
  return (
    <PageLayout>
      <Heading level={1} title="Threat Feed" lead="A public feed of known malicious domains.">
        <Row>
          <Button as={ExternalLink} href={mainLink} $size="sm">
            Main
          </Button>
          <Button $size="sm" aria-haspopup="dialog" onClick={() => requestAppeal({ url: '' })}>
            Appeal
          </Button>
          <Button as={ExternalLink} href={`${links.home}#${LIVE_ANCHOR}`} $size="sm">
            Live
          </Button>
        </Row>
      </Heading>
      <WithSidebar>
        <DomainsPanel />
        <SourcesPanel />
      </WithSidebar>
      <Detections>
        <Muted>
          What public scans have found lately. A page on a hacked or shared site is listed by its
          path, so it appears here but not among the domains. You can also{' '}
          <Link to={links.search()}>search every scan</Link>, or see the{' '}
          <Link to={links.campaigns}>campaigns</Link> that these sites belong to.
        </Muted>
      </Detections>
      <ExportsPanel />
      <EmbedPanel />
    </PageLayout>
  );
}
