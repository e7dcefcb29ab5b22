import type { ShellConfig } from '@phishdown/contract';
import { Button, Mono, StateView, useConfig } from '@phishdown/sdk';
import { RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Placeholder } from '../remotes/Placeholder';

/** Shows nothing of the product until its settings are known. */
export function ConfigGate({
  children,
}: {
  children: (config: ShellConfig) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = useConfig();
  if (data) return children(data);
  if (!error) return <Placeholder />;
  const retry = (
    <Button $variant="primary" onClick={() => void refetch()}>
      <RotateCw size={16} /> Retry
    </Button>
  );
  return (
    <main>
      <StateView level={1} icon={Unplug} tone="red" title="Service Unavailable" actions={retry}>
        <p role="alert">The page could not load its settings. The server may be restarting.</p>
        <Mono>{error.message}</Mono>
      </StateView>
    </main>
  );
}
