import { useHost, type ExposedProps, type RemoteModuleId, type SlotProps } from '@phishdown/sdk';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CrashBoundary } from './CrashBoundary';
import { markFailed, remoteNameOf, type RemoteFault } from './load';
import { Placeholder } from './Placeholder';
import { moduleQuery, remoteKey } from './query';
import { RemoteFailure } from './RemoteFailure';

/** Loads and shows one exposed module. Whatever goes wrong with it stays inside this slot. */
export function Remote<Id extends RemoteModuleId>({
  id,
  props,
  placement = 'page',
  onDismiss,
}: SlotProps<Id>): ReactElement | null {
  const host = useHost();
  const queryClient = useQueryClient();
  const { data, error, isFetched, refetch } = useQuery(moduleQuery(id, host.config));

  const failure = (fault: RemoteFault, onRetry: () => void): ReactElement => (
    <RemoteFailure remote={remoteNameOf(id)} {...{ fault, placement, onRetry, onDismiss }} />
  );
  // One Retry mends every slot of the same remote.
  const reload = (): void =>
    void queryClient.refetchQueries({
      queryKey: remoteKey(id),
      type: 'active',
      predicate: (query) => query.state.status === 'error',
    });
  // A release that crashes may have been rolled back since.
  const restart = (reset: () => void): void => {
    markFailed(id);
    void refetch().then(reset);
  };

  if (error) return failure(error.fault, reload);
  if (!data) return placement === 'overlay' ? null : <Placeholder settling={!isFetched} />;
  const exposedProps = { ...props, host } as ExposedProps<Id>;
  return (
    <CrashBoundary key={id} fallback={(reset) => failure('crashed', () => restart(reset))}>
      <data.Component {...exposedProps} />
    </CrashBoundary>
  );
}
