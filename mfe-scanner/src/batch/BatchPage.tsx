import type { Batch } from '@phishdown/contract';
import {
  BackToScanner,
  ConnectionError,
  fontSize,
  formatDateTime,
  LoadingOrFailure,
  Muted,
  PaddedCard,
  PageLayout,
  revealInvisible,
  Stack,
  StaleWarning,
  StateView,
  Untrusted,
  usePageTitle,
  type RemoteProps,
} from '@phishdown/sdk';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { isRunning, useBatch, type BatchRef } from '../api/batch';
import { isMissing, parseScanRef } from '../api/scan';
import { useScanPause } from '../api/scanner-info';
import { ConnectionLost } from '../waiting/ConnectionLost';
import { PauseNotice } from '../waiting/PauseNotice';
import { Actions } from './Actions';
import { KeepAddress } from './KeepAddress';
import { LeftOut } from './LeftOut';
import { Progress } from './Progress';
import { Results } from './Results';

function BatchNotFound(): ReactElement {
  usePageTitle('Batch Not Found');
  return (
    <StateView level={1} icon={SearchX} title="Batch Not Found" actions={<BackToScanner />}>
      A batch opens only from its whole address, key included, or for the team that made it once you
      have signed in.
    </StateView>
  );
}

function Title({ batch: { id, name, madeBy, createdAt } }: { batch: Batch }): ReactElement {
  usePageTitle(`Batch #${id}`);
  return (
    <Stack $gap={1.5}>
      <h1 style={{ fontSize: fontSize.xl }}>
        Batch #{id}
        {name && (
          <>
            : <Untrusted>{revealInvisible(name)}</Untrusted>
          </>
        )}
      </h1>
      <Muted>
        Started {formatDateTime(createdAt)}
        {madeBy && (
          <>
            {' '}
            by <Untrusted>{madeBy}</Untrusted>
          </>
        )}
      </Muted>
    </Stack>
  );
}

function Outage(): ReactElement | null {
  const cause = useScanPause();
  return cause ? <PauseNotice cause={cause} subject="batch" /> : null;
}

function FollowedBatch({ batchRef }: { batchRef: BatchRef }): ReactElement {
  const { data: batch, error, refetch } = useBatch(batchRef);
  if (isMissing(error)) return <BatchNotFound />;
  if (!batch) {
    return (
      <PageLayout>
        <LoadingOrFailure
          level={2}
          title="The batch could not be loaded"
          error={error}
          onRetry={refetch}
        />
      </PageLayout>
    );
  }
  return (
    <PageLayout>
      <Title batch={batch} />
      {error instanceof ConnectionError ? (
        <ConnectionLost subject="batch" />
      ) : (
        <StaleWarning error={error} onRetry={refetch} />
      )}
      {isRunning(batch) && <Outage />}
      <PaddedCard>
        <Stack>
          <Progress batch={batch} />
          <Actions batch={batch} batchRef={batchRef} />
        </Stack>
      </PaddedCard>
      {batch.madeBy === null && <KeepAddress batchRef={batchRef} />}
      <Results items={batch.items} />
      <LeftOut batch={batch} />
    </PageLayout>
  );
}

export function BatchPage({ batchId, accessKey }: RemoteProps['scanner/BatchPage']): ReactElement {
  const batchRef = parseScanRef({ scanId: batchId, accessKey });
  return batchRef ? <FollowedBatch batchRef={batchRef} /> : <BatchNotFound />;
}
