import type { ShellConfig } from '@phishdown/contract';
import type { RemoteModule, RemoteModuleId } from '@phishdown/sdk';
import type { FetchQueryOptions } from '@tanstack/react-query';
import { loadModule, remoteNameOf, type RemoteError } from './load';

/** The key that all modules of one remote have in common. */
export function remoteKey(id: RemoteModuleId): string[] {
  return ['shell', 'remote', remoteNameOf(id)];
}

export function moduleQuery<Id extends RemoteModuleId>(
  id: Id,
  config: ShellConfig,
): FetchQueryOptions<RemoteModule<Id>, RemoteError> {
  return {
    queryKey: [...remoteKey(id), id],
    queryFn: () => loadModule(id, config.remotes),
    gcTime: Infinity,
  };
}
