import { createRequire } from 'node:module';
import HtmlPlugin from 'html-webpack-plugin';
import { baseConfig, devServer } from './base.mjs';
import { ownChunkGlobal } from './chunk-global.mjs';
import { embedConfig, embedRewrites } from './embed.mjs';
import { containerPlugins, hostPlugin } from './federation.mjs';
import { bffProxy } from './proxy.mjs';
import { standaloneConfig } from './standalone.mjs';

/** @typedef {import('webpack').Configuration} Configuration */
/** @typedef {import('./embed.mjs').Embed} Embed */
/** @typedef {(env: { composed?: boolean }, argv: { mode?: string }) => Configuration[]} ConfigFactory */

const require = createRequire(import.meta.url);

/**
 * @param {object} options
 * @param {string} options.configUrl The `import.meta.url` of the package's webpack config.
 * @param {number} options.port The dev server's port.
 * @param {Record<string, string>} options.provide Modules to share in place of whole packages.
 * @param {string} options.widgetServer The dev server that builds `/embed.js` and `/embed`.
 * @returns {ConfigFactory}
 */
export function shellConfig({ configUrl, port, provide, widgetServer }) {
  return (_env, { mode }) => {
    const base = baseConfig({ name: 'shell', configUrl, mode });
    const shell = {
      ...base,
      entry: [
        ...(mode === 'development' ? [require.resolve('./record-renderers.mjs')] : []),
        './src/index.ts',
      ],
      output: { ...base.output, publicPath: '/' },
      plugins: [
        ...base.plugins,
        new HtmlPlugin({ template: './src/index.ejs' }),
        hostPlugin(base.context, provide, mode),
      ],
      devServer: {
        ...devServer(port),
        proxy: [bffProxy, { context: ['/embed', '/remotes/'], target: widgetServer }],
      },
    };
    return [shell];
  };
}

/**
 * @param {object} options
 * @param {string} options.name The remote's key in the shell's `config.json`.
 * @param {string} options.configUrl The `import.meta.url` of the package's webpack config.
 * @param {number} options.port The dev server's port.
 * @param {string[]} options.exposes Names of modules in `src/exposed`.
 * @param {Embed} [options.embed] A widget to build beside the remote.
 * @returns {ConfigFactory}
 */
export function remoteConfig({ name, configUrl, port, exposes, embed }) {
  return ({ composed }, { mode }) => {
    const development = mode === 'development';
    const base = baseConfig({ name, configUrl, mode });
    const remote = {
      ...base,
      name: 'remote',
      entry: {},
      output: { ...base.output, publicPath: 'auto' },
      plugins: [
        ...base.plugins,
        ...(development ? [] : [ownChunkGlobal]),
        ...containerPlugins(base.context, {
          name,
          filename: base.output.filename.replace('[name]', 'remoteEntry'),
          modules: exposes,
        }),
      ],
      devServer: {
        ...devServer(port),
        headers: { 'Access-Control-Allow-Origin': '*' },
        historyApiFallback: { disableDotRule: true, rewrites: embed ? embedRewrites(embed) : [] },
      },
    };
    return [
      remote,
      // The remote's build empties `dist`, so it goes first.
      ...(embed ? [{ ...embedConfig(configUrl, embed), dependencies: ['remote'] }] : []),
      // `--env composed` spares this build when a shell shows the remote.
      ...(development && !composed ? [standaloneConfig({ name, configUrl, exposes })] : []),
    ];
  };
}
