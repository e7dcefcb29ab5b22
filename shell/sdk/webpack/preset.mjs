import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import HtmlPlugin from 'html-webpack-plugin';
import { baseConfig } from './base.mjs';

/** @typedef {import('webpack').Configuration} Configuration */
/** @typedef {(env: unknown, argv: { mode?: string }) => Configuration} ConfigFactory */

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
 * @returns {ConfigFactory}
 */
export function shellConfig({ configUrl, port, provide }) {
  return (_env, { mode }) => {
    const base = baseConfig({ name: 'shell', configUrl, port, mode });
    return {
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
        ...base.devServer,
        historyApiFallback: { disableDotRule: true },
        // Compression would hold back server-sent events.
        compress: false,
        proxy: [
          {
            context: ['/api', '/config.json'],
            target: process.env.BFF_URL ?? 'http://127.0.0.1:3000',
          },
        ],
      },
    };
  };
}

/**
 * @param {object} options
 * @param {string} options.name The remote's key in the shell's `config.json`.
 * @param {string} options.configUrl The `import.meta.url` of the package's webpack config.
 * @param {number} options.port The dev server's port.
 * @param {string[]} options.exposes Names of modules in `src/exposed`.
 * @returns {ConfigFactory}
 */
export function remoteConfig({ name, configUrl, port, exposes }) {
  return (_env, { mode }) => {
    const base = baseConfig({ name, configUrl, port, mode });
    return {
      ...base,
      entry: {},
      output: { ...base.output, publicPath: 'auto' },
      plugins: [
        ...base.plugins,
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
      devServer: { ...base.devServer, headers: { 'Access-Control-Allow-Origin': '*' } },
    };
  };
}

/**
 * A loader, `embed.js`, and the page that it frames, `embed.html`. They stand alone, with no
 * federation, and are written beside the remote's files.
 *
 * @param {object} options
 * @param {string} options.configUrl The `import.meta.url` of the package's webpack config.
 * @param {string} options.folder Holds `loader.ts`, `frame.tsx` and `frame.ejs`.
 * @param {string} options.publicPath Where the BFF serves the package's files.
 * @returns {Configuration}
 */
export function embedConfig({ configUrl, folder, publicPath }) {
  const base = baseConfig({ name: 'embed', configUrl, port: 0, mode: 'production' });
  return {
    ...base,
    entry: {
      loader: { import: `${folder}/loader.ts`, filename: 'embed.js' },
      frame: `${folder}/frame.tsx`,
    },
    output: { ...base.output, publicPath, clean: false },
    plugins: [
      new HtmlPlugin({
        template: `${folder}/frame.ejs`,
        filename: 'embed.html',
        chunks: ['frame'],
      }),
    ],
  };
}
