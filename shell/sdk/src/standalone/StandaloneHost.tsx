import { shellConfigSchema } from '@phishdown/contract';
import { useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { generatePath, Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { createApiClient } from '../api/client';
import { Button } from '../kit/Button';
import { Row } from '../kit/layout';
import { StateView } from '../kit/StateView';
import { ROUTES } from '../links';
import { color } from '../theme/tokens';
import { PageRoutes } from './PageRoutes';
import { PAGES } from './pages';
import { Services } from './Services';
import { ModulesContext, type Modules } from './Slot';

const Bar = styled(Row)`
  gap: 1.5rem;
  margin-bottom: 1.5rem;
  padding: 0.75rem 1rem;
  border-bottom: 1px solid ${color.line};
`;

interface StandaloneHostProps {
  name: string;
  modules: Modules;
}

/** Stands in for the shell around one remote. */
export function StandaloneHost({ name, modules }: StandaloneHostProps): ReactElement {
  const {
    data: config,
    error,
    refetch,
  } = useQuery({
    queryKey: ['standalone', 'config'],
    queryFn: () => createApiClient('').get('/config.json', shellConfigSchema),
  });
  const pages = PAGES.filter(({ id }) => id in modules);
  return (
    <ModulesContext value={modules}>
      <Bar as="nav">
        <Link to={ROUTES.home}>{name}, stand-alone</Link>
        {pages.map(({ id, path }) => (
          <Link key={id} to={generatePath(path, { token: 'token' })}>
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
            <p>Start one with `npm start` at the root, or set BFF_URL to one that is running.</p>
          </StateView>
        )}
        {config && (
          <Services config={config}>
            <PageRoutes pages={pages} />
          </Services>
        )}
      </main>
    </ModulesContext>
  );
}
