import {
  BackToScanner,
  Button,
  Card,
  ExternalLink,
  Heading,
  Page,
  StateView,
  useHost,
  usePageTitle,
} from '@phishdown/sdk';
import { Rss } from 'lucide-react';
import type { ReactElement } from 'react';

export function FeedPage(): ReactElement {
  usePageTitle('Threat Feed');
  return (
    <Page>
      <Heading level={1} title="Threat Feed" lead="A public feed of known malicious domains.">
        <Button as={ExternalLink} href={useHost().config.links.main} $size="sm">
          Main
        </Button>
      </Heading>
      <Card>
        <StateView
          level={2}
          icon={Rss}
          title="Not available in this version"
          actions={<BackToScanner />}
        >
          This version publishes no list of domains. To check a link, scan it.
        </StateView>
      </Card>
    </Page>
  );
}
