import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ShellConfig } from '@phishdown/contract';
import { fetchConfig, HOST_VERSIONS, type RemoteModule, type RemoteModuleId } from '@phishdown/sdk';
import { LOAD_TIMEOUT_MS, startAfresh } from './fresh-requests';
import { reloadIfBlocked } from './page-policy';

type Manifests = ShellConfig['remotes'];
export type RemoteName = keyof Manifests;
export type RemoteFault = 'down' | 'slow' | 'incompatible' | 'crashed';

export class RemoteError extends Error {
  constructor(
    readonly fault: RemoteFault,
    options?: ErrorOptions,
  ) {
    super(`The remote is ${fault}`, options);
  }
}

/** How remotes, new and old, word a singleton of the wrong version, and a module that they lack. */
const MISMATCH = /Unsatisfied version|does not satisfy the requirement|does not exist in container/;

/** Remotes whose last load failed. The runtime caches a failure until they are registered anew. */
const failed = new Set<RemoteName>();

export function remoteNameOf(id: RemoteModuleId): RemoteName {
  return id.slice(0, id.indexOf('/')) as RemoteName;
}

/** Makes the next load of this remote start over, from its current address. */
export function markFailed(id: RemoteModuleId): void {
  failed.add(remoteNameOf(id));
}

/** Every module of a remote waits for the same renewal. */
const renewals = new Map<RemoteName, Promise<void>>();

async function registerAnew(name: RemoteName, manifests: Manifests): Promise<void> {
  // The cure for a bad release is another address, so a retry asks for the current one.
  const current = await fetchConfig().then(
    (config) => config.remotes,
    () => manifests,
  );
  if (current[name] !== manifests[name]) reloadIfBlocked(current[name]);
  startAfresh(name);
  registerRemotes([{ name, entry: current[name] }], { force: true });
}

async function register(name: RemoteName, manifests: Manifests): Promise<void> {
  if (failed.delete(name)) renewals.set(name, registerAnew(name, manifests));
  await renewals.get(name);
  // This does nothing to a remote that is registered already.
  registerRemotes([{ name, entry: manifests[name] }]);
}

async function fetchModule<Id extends RemoteModuleId>(
  id: Id,
  manifests: Manifests,
): Promise<RemoteModule<Id>> {
  await register(remoteNameOf(id), manifests);
  const exposed = (await loadRemote<{ default?: RemoteModule<Id> }>(id))?.default;
  const { oldest, newest } = HOST_VERSIONS;
  if (exposed && exposed.hostVersion >= oldest && exposed.hostVersion <= newest) return exposed;
  throw new RemoteError('incompatible', {
    cause: `${id} needs host interface ${exposed?.hostVersion}; this shell has ${oldest} to ${newest}`,
  });
}

/** Loads an exposed module, or rejects with a `RemoteError`. */
export async function loadModule<Id extends RemoteModuleId>(
  id: Id,
  manifests: Manifests,
): Promise<RemoteModule<Id>> {
  let timer: number | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new RemoteError('slow')), LOAD_TIMEOUT_MS);
  });
  try {
    return await Promise.race([fetchModule(id, manifests), deadline]);
  } catch (cause) {
    markFailed(id);
    console.error(`Could not load ${id}`, cause);
    if (cause instanceof RemoteError) throw cause;
    throw new RemoteError(MISMATCH.test(String(cause)) ? 'incompatible' : 'down', { cause });
  } finally {
    clearTimeout(timer);
  }
}
