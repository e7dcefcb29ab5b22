import { TeamOnly, usePageTitle } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { WebhookManager } from './WebhookManager';

export function WebhooksPage(): ReactElement {
  usePageTitle('Webhooks');
  return (
    <TeamOnly role="admin" title="Webhooks">
      <WebhookManager />
    </TeamOnly>
  );
}
