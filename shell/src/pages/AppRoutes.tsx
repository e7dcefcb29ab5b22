import { PageRoutes } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { Remote } from '../remotes/Remote';
import { HomePage } from './HomePage';
import { NotFoundPage } from './NotFoundPage';

export function AppRoutes(): ReactElement {
  const [lastScanned, setLastScanned] = useState<string>();
  return (
    <PageRoutes
      Slot={Remote}
      home={<HomePage lastScanned={lastScanned} onScanStart={setLastScanned} />}
      notFound={<NotFoundPage />}
    />
  );
}
