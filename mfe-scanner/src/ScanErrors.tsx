import { BackToScanner, Button, Mono, Muted, StateView, usePageTitle } from '@phishdown/sdk';
import { CircleAlert, RotateCw, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';

export function InvalidScanId(): ReactElement {
  usePageTitle('Invalid Scan ID');
  return (
    <StateView level={1} icon={CircleAlert} title="Invalid Scan ID" actions={<BackToScanner />}>
      The provided scan ID is invalid or missing.
    </StateView>
  );
}

interface ScanNotFoundProps {
  id: number;
  /** Given when the server did not say that the scan is missing, so another try may work. */
  fault?: { message: string; retry: () => void };
}

export function ScanNotFound({ id, fault }: ScanNotFoundProps): ReactElement {
  usePageTitle('Scan Not Found');
  const actions = (
    <>
      <BackToScanner label="Return to Scanner" />
      {fault && (
        <Button onClick={fault.retry}>
          <RotateCw size={16} /> Retry
        </Button>
      )}
    </>
  );
  return (
    <StateView level={1} icon={SearchX} title="Scan Not Found" actions={actions}>
      <p>
        Could not load scan results for ID {id}. The report might not exist or the scan is still in
        progress.
      </p>
      <Muted>
        {fault ? (
          <Mono>{fault.message}</Mono>
        ) : (
          'A private report opens only from its whole link, key included.'
        )}
      </Muted>
    </StateView>
  );
}
