import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** @param {string[]} files */
function scripts(files) {
  return { js: { sync: files, async: [] }, css: { sync: [], async: [] } };
}

/**
 * Writes `mf-manifest.json`, from which a host's federation runtime learns a container's entry
 * script, and the files that it may preload for each exposed module.
 *
 * @param {object} container
 * @param {string} container.name Also the name of its entry, and of its global.
 * @param {string} container.version
 * @param {Record<string, { name: string }>} container.exposes The chunk of each `./Module`.
 * @param {Record<string, { requiredVersion: string }>} container.singletons What its host must provide.
 * @returns {import('webpack').WebpackPluginInstance}
 */
export function manifestPlugin({ name, version, exposes, singletons }) {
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
      shared: Object.entries(singletons).map(([shared, { requiredVersion }]) => ({
        id: `${name}:${shared}`,
        name: shared,
        version: require(`${shared}/package.json`).version,
        singleton: true,
        requiredVersion,
        assets: scripts([]),
      })),
      remotes: [],
      exposes: Object.entries(exposes).map(([path, chunk]) => ({
        id: `${name}:${path.slice(2)}`,
        name: path.slice(2),
        path,
        assets: scripts(filesOf(chunk.name)),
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
