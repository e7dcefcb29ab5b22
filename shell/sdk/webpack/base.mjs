import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { bffProxy } from './proxy.mjs';

const require = createRequire(import.meta.url);
const DEV_HOST = '127.0.0.1';

/**
 * What the builds of the shell and of every remote have in common.
 *
 * @param {{ name: string, configUrl: string, mode?: string }} options
 */
export function baseConfig({ name, configUrl, mode }) {
  const root = path.dirname(fileURLToPath(configUrl));
  const development = mode === 'development';
  // Servers cache everything under `assets/` for a year, so each name there carries a hash.
  const filename = development ? '[name].js' : 'assets/[name].[contenthash:10].js';
  return {
    context: root,
    devtool: development && 'cheap-module-source-map',
    stats: 'errors-warnings',
    performance: false,
    output: {
      path: path.join(root, 'dist'),
      uniqueName: name,
      filename,
      chunkFilename: filename,
      assetModuleFilename: 'assets/[name].[contenthash:10][ext]',
      // In development several builds share the folder, in memory.
      clean: !development,
    },
    resolve: { extensions: ['.tsx', '.ts', '...'] },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: require.resolve('swc-loader'),
          options: {
            jsc: {
              target: 'es2022',
              transform: { react: { runtime: 'automatic', development, refresh: development } },
            },
          },
        },
        { test: /\.(woff2|svg)$/, type: 'asset/resource' },
        { resourceQuery: /weights=/, loader: require.resolve('./font-weights-loader.mjs') },
        // Pages that webpack does not write, such as the API's, link to the icon by this name.
        { test: /[\\/]icon\.svg$/, generator: { filename: 'icon.svg' } },
      ],
    },
    optimization: {
      // At the default of 20 kB, two modules on one page each carry their own copy of the SDK's basics.
      splitChunks: { minSize: 10_000 },
      minimizer: [new MinimizerPlugin({ test: /\.js$/, minify: MinimizerPlugin.swcMinify })],
    },
    plugins: development ? [new ReactRefreshPlugin({ overlay: false, library: name })] : [],
  };
}

/**
 * @param {number} port
 * @returns {import('webpack-dev-server').Configuration}
 */
export function devServer(port) {
  return {
    host: DEV_HOST,
    port,
    hot: true,
    static: false,
    // A remote's client runs in the shell's page, so it cannot take the address from there.
    client: { webSocketURL: `ws://${DEV_HOST}:${port}/ws`, logging: 'warn' },
    historyApiFallback: { disableDotRule: true },
    // Compression would hold back server-sent events.
    compress: false,
    proxy: [bffProxy],
  };
}
