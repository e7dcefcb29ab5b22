import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import HtmlPlugin from 'html-webpack-plugin';
import { baseConfig, devServer } from './base.mjs';
import { ownChunkGlobal } from './chunk-global.mjs';
import { embedConfig, embedRewrites } from './embed.mjs';
import { bffProxy } from './proxy.mjs';
import { standaloneConfig } from './standalone.mjs';

/** @typedef {import('webpack').Configuration} Configuration */
/** @typedef {import('./embed.mjs').Embed} Embed */
/** @typedef {(env: { composed?: boolean }, argv: { mode?: string }) => Configuration[]} ConfigFactory */

const require = createRequire(import.meta.url);

/** One copy of each serves the whole page, and the shell provides it. */
const SINGLETONS = [
  'react',
  'react-dom',
  'react-router-dom',
  'styled-components',
  '@tanstack/react-query',
];

/**
 * @param {string} root
 * @param {(name: string) => object} optionsOf
 */
function federationOptions(root, optionsOf) {
  const { dependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const shared = SINGLETONS.map((name) => [
    name,
    // Without `strictVersion`, a singleton of the wrong version only logs a warning.
    {
      singleton: true,
      strictVersion: true,
      requiredVersion: dependencies[name],
      ...optionsOf(name),
    },
  ]);
  return {
    shared: Object.fromEntries(shared),
    // The default strategy contacts every remote at start, so one outage would stop the page.
    shareStrategy: /** @type {const} */ ('loaded-first'),
    dts: false,
    dev: false,
  };
}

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
        new ModuleFederationPlugin({
          name: 'shell',
          manifest: false,
          experiments: { optimization: { target: 'web' } },
          ...federationOptions(base.context, (name) =>
            name in provide
              ? { import: provide[name], version: require(`${name}/package.json`).version }
              : {},
          ),
        }),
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
        new ModuleFederationPlugin({
          name,
          filename: base.output.filename.replace('[name]', 'remoteEntry'),
          exposes: Object.fromEntries(exposes.map((id) => [`./${id}`, `./src/exposed/${id}.ts`])),
          // A remote loads no remotes of its own, so its runtime can leave that code out.
          experiments: {
            optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
          },
          ...federationOptions(base.context, () => ({ import: false })),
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
