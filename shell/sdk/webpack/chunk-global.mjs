import { digest } from './digest.mjs';

/**
 * Names the global through which a build's chunks arrive after that build's contents.
 * A Retry can bring a second release of a remote into a page. Under one name it would take the
 * first one's chunks for its own, since their IDs are alike, and run the code that was rolled back.
 *
 * @type {import('webpack').WebpackPluginInstance}
 */
export const ownChunkGlobal = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap('ownChunkGlobal', (compilation) => {
      compilation.hooks.finishModules.tap('ownChunkGlobal', (modules) => {
        const digests = [...modules].map((module) =>
          digest(module.originalSource()?.buffer() ?? sharedName(module)),
        );
        const { outputOptions } = compilation;
        outputOptions.chunkLoadingGlobal = `chunks_${outputOptions.uniqueName}_${digest(digests.sort().join())}`;
      });

      /** A module with no source, such as a shared one, is told apart by its name and version. */
      function sharedName(/** @type {import('webpack').Module} */ module) {
        return module.readableIdentifier(compilation.requestShortener);
      }
    });
  },
};
