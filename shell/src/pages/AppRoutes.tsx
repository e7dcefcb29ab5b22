import { PageRoutes } from '@phishdown/sdk';
import { useState, type ReactElement } from 'react';
import { Remote } from '../remotes/Remote';
import { AboutPage } from './AboutPage';
import { HomePage } from './HomePage';
import { LazySignInPage } from './LazySignInPage';
import { NotFoundPage } from './NotFoundPage';

export function AppRoutes(): ReactElement {
  const [lastScanned, setLastScanned] = useState<string>();
  return (
    <PageRoutes
      Slot={Remote}
      home={<HomePage lastScanned={lastScanned} onScanStart={setLastScanned} />}
      about={<AboutPage />}
      signIn={<LazySignInPage />}
      notFound={<NotFoundPage />}
    />
  );
}
