import type { ModuleFederationRuntimePlugin } from '@module-federation/enhanced/runtime';

export const LOAD_TIMEOUT_MS = 10_000;

const retries = new Map<string, number>();

/** From now on, this remote's scripts are asked for under addresses that the page has not used. */
export function startAfresh(name: string): void {
  retries.set(name, (retries.get(name) ?? 0) + 1);
}

/**
 * A browser joins a request to an unfinished one for the same address, and a script's request
 * cannot be cancelled. Without this plugin, every Retry would wait on the request that hangs.
 */
export const freshRequests: ModuleFederationRuntimePlugin = {
  name: 'fresh-requests',

  // The manifest alone has no hash in its name, so it is checked whatever its host says.
  fetch: (url, init) =>
    fetch(url, { ...init, cache: 'no-cache', signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) }),

  loadRemoteSnapshot(args) {
    const { moduleInfo, remoteSnapshot: snapshot, from } = args;
    const retry = retries.get(moduleInfo.name);
    if (!retry || from !== 'manifest' || !('modules' in snapshot)) return args;
    const fresh = (file: string): string => `${file}?retry=${retry}`;
    snapshot.remoteEntry = fresh(snapshot.remoteEntry);
    // The runtime preloads these, and a chunk counts as loaded whichever request brings it.
    for (const { assets, moduleName } of snapshot.modules) {
      assets.js.sync = assets.js.sync.map(fresh);
      // It would skip a module that it has preloaded before, even in vain.
      __FEDERATION__.__PRELOADED_MAP__.delete(`${moduleInfo.name}/${moduleName}`);
    }
    return args;
  },
};
