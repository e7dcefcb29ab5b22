import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import webpack from 'webpack';
import { digest } from './digest.mjs';
import { manifestPlugin } from './manifest.mjs';

const require = createRequire(import.meta.url);

/** One copy of each serves the whole page, and the shell provides it. */
const SINGLETONS = [
  'react',
  'react-dom',
  'react-router-dom',
  'styled-components',
  '@tanstack/react-query',
];

const ZOD_FILE = require.resolve('../src/api/shared-zod.ts');
const ZOD_VERSION = require('zod/package.json').version;

/** Shared under a name that only an identical copy has. Where the shell has none, `import` is loaded. */
const ZOD = {
  import: ZOD_FILE,
  shareKey: `zod-${digest(ZOD_VERSION + readFileSync(ZOD_FILE, 'utf8'))}`,
  requiredVersion: /** @type {const} */ (false),
};

/** @param {string} root */
function packageAt(root) {
  return JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
}

/**
 * @param {string} root
 * @param {(name: string) => object} optionsOf
 */
function singletons(root, optionsOf) {
  const { dependencies } = packageAt(root);
  return Object.fromEntries(
    SINGLETONS.map((name) => [
      name,
      // Without `strictVersion`, a singleton of the wrong version only logs a warning.
      {
        singleton: true,
        strictVersion: true,
        requiredVersion: dependencies[name],
        ...optionsOf(name),
      },
    ]),
  );
}

/**
 * The shell carries the federation runtime, which loads remotes by their manifests.
 *
 * @param {string} root
 * @param {Record<string, string>} provide Modules to share in place of whole packages.
 * @param {string} [mode]
 */
export function hostPlugin(root, provide, mode) {
  return new ModuleFederationPlugin({
    name: 'shell',
    manifest: false,
    experiments: { optimization: { target: 'web' } },
    shared: {
      ...singletons(root, (name) =>
        name in provide
          ? { import: provide[name], version: require(`${name}/package.json`).version }
          : {},
      ),
      // Without hashes in their names, its chunk clashes with one of the HTML plugin's own build.
      ...(mode !== 'development' && { 'zod/mini': { ...ZOD, version: ZOD_VERSION } }),
    },
    // The default strategy contacts every remote at start, so one outage would stop the page.
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
  });
}

/**
 * A remote loads no remotes and provides no packages. So it is a plain webpack container, without a
 * federation runtime of its own, which would add 16 kB gzip to each.
 *
 * @param {string} root
 * @param {{ name: string, filename: string, modules: string[] }} remote
 */
export function containerPlugins(root, { name, filename, modules }) {
  const exposes = Object.fromEntries(
    modules.map((id) => [`./${id}`, { import: `./src/exposed/${id}.ts`, name: `expose_${id}` }]),
  );
  const needed = singletons(root, () => ({ import: false }));
  return [
    new webpack.container.ContainerPlugin({ name, filename, exposes }),
    new webpack.sharing.ConsumeSharedPlugin({
      consumes: { ...needed, 'zod/mini': ZOD },
    }),
    manifestPlugin({ name, version: packageAt(root).version, exposes, singletons: needed }),
  ];
}
