/**
 * Writes `mf-manifest.json`, from which a host's federation runtime learns a container's entry
 * script, and the files that it may preload for each exposed module.
 *
 * @param {object} container
 * @param {string} container.name Also the name of its entry, and of its global.
 * @param {string} container.version
 * @param {Record<string, { name: string }>} container.exposes The chunk of each `./Module`.
 * @returns {import('webpack').WebpackPluginInstance}
 */
export function manifestPlugin({ name, version, exposes }) {
  /** @param {import('webpack').Compilation} compilation */
  function describe(compilation) {
    const filesOf = (/** @type {string} */ group) =>
      (compilation.namedChunkGroups.get(group)?.getFiles() ?? []).filter(
        (file) => !compilation.getAsset(file)?.info.hotModuleReplacement,
      );
    return {
      id: name,
      name,
      metaData: {
        name,
        type: 'app',
        buildInfo: { buildName: name, buildVersion: version },
        remoteEntry: { name: filesOf(name)[0], path: '', type: 'global' },
        globalName: name,
        publicPath: 'auto',
      },
      shared: [],
      remotes: [],
      exposes: Object.entries(exposes).map(([path, chunk]) => ({
        id: `${name}:${path.slice(2)}`,
        name: path.slice(2),
        path,
        assets: { js: { sync: filesOf(chunk.name), async: [] }, css: { sync: [], async: [] } },
      })),
    };
  }

  return {
    apply({ hooks, webpack }) {
      // By this stage, the files have their final hashes.
      const tap = { name: 'manifest', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
      hooks.thisCompilation.tap(tap.name, (compilation) => {
        compilation.hooks.processAssets.tap(tap, () => {
          const json = JSON.stringify(describe(compilation));
          compilation.emitAsset('mf-manifest.json', new webpack.sources.RawSource(json));
        });
      });
    },
  };
}
