import { TeamOnly, usePageTitle } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { KeyManager } from './KeyManager';

const TITLE = 'API Keys';

export function KeysPage(): ReactElement {
  usePageTitle(TITLE);
  return (
    <TeamOnly role="admin" title={TITLE}>
      <KeyManager title={TITLE} />
    </TeamOnly>
  );
}
