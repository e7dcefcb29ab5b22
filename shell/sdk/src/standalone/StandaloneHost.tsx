import { Unplug } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { ToastMessage } from '../host/interface';
import { useConfig } from '../hosting/config';
import { HostProvider } from '../hosting/HostProvider';
import { PageRoutes } from '../hosting/PageRoutes';
import { PAGES } from '../hosting/pages';
import { Button } from '../kit/Button';
import { Row } from '../kit/layout';
import { StateView } from '../kit/StateView';
import { Mono } from '../kit/text';
import { links } from '../links';
import { SignInPage } from '../session/SignInPage';
import { color } from '../theme/tokens';
import { Account } from './Account';
import { Elsewhere } from './Elsewhere';
import { Home } from './Home';
import { ModulesContext, Slot, type Modules } from './Slot';
import { ToastCorner } from './ToastCorner';

const Bar = styled(Row)`
  gap: 0.5rem 1.5rem;
  margin-bottom: 1.5rem;
  padding: 0.75rem 1rem;
  border-bottom: 1px solid ${color.line};
`;

/** Drops optional parameters, and lets each required one stand for itself. */
function sampleOf(path: string): string {
  return path.replace(/\/:\w+\?/g, '').replaceAll(':', '');
}

interface StandaloneHostProps {
  name: string;
  modules: Modules;
}

/** Stands in for the shell around one remote. */
export function StandaloneHost({ name, modules }: StandaloneHostProps): ReactElement {
  const { data: config, error, refetch } = useConfig();
  const [toast, setToast] = useState<ToastMessage | null>(null);
  const pages = PAGES.filter(({ id }) => id in modules);
  return (
    <ModulesContext value={modules}>
      <Bar as="nav">
        <Link to={links.home}>{name}, stand-alone</Link>
        {pages.map(({ id, path }) => (
          <Link key={id} to={sampleOf(path)}>
            {id.split('/')[1]}
          </Link>
        ))}
      </Bar>
      <main>
        {error && (
          <StateView
            level={1}
            icon={Unplug}
            title="This page needs a BFF"
            actions={<Button onClick={() => void refetch()}>Retry</Button>}
          >
            <p role="alert">{error.message}</p>
            <p>
              Start one with <Mono>npm start</Mono> at the root, or set BFF_URL to one that is
              running.
            </p>
          </StateView>
        )}
        {config && (
          <HostProvider config={config} Slot={Slot} onToast={setToast}>
            <Account />
            <PageRoutes
              Slot={Slot}
              home={<Home />}
              signIn={<SignInPage />}
              notFound={<Elsewhere level={1} />}
            />
          </HostProvider>
        )}
      </main>
      <ToastCorner toast={toast} onChange={setToast} />
    </ModulesContext>
  );
}
