import { BackToScanner, StateView, usePageTitle } from '@phishdown/sdk';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';

export function NotFoundPage(): ReactElement {
  usePageTitle('Page Not Found');
  return (
    <StateView level={1} icon={Compass} title="Page Not Found" actions={<BackToScanner />}>
      There is nothing at this address. Check it for a typing mistake, or start again.
    </StateView>
  );
}
