import { PageRoutes } from '@phishdown/sdk';
import { lazy, useState, type ReactElement } from 'react';
import { Remote } from '../remotes/Remote';
import { OnDemand } from '../team/OnDemand';
import { HomePage } from './HomePage';
import { LazySignInPage } from './LazySignInPage';
import { NotFoundPage } from './NotFoundPage';

const AboutPage = lazy(() => import('./AboutPage'));

export function AppRoutes(): ReactElement {
  const [lastScanned, setLastScanned] = useState<string>();
  return (
    <PageRoutes
      Slot={Remote}
      home={<HomePage lastScanned={lastScanned} onScanStart={setLastScanned} />}
      about={
        <OnDemand name="This page">
          <AboutPage />
        </OnDemand>
      }
      signIn={<LazySignInPage />}
      notFound={<NotFoundPage />}
    />
  );
}
