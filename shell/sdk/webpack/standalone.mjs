import path from 'node:path';
import { fileURLToPath } from 'node:url';
import HtmlPlugin from 'html-webpack-plugin';
import { baseConfig } from './base.mjs';

const HOST_ENTRY = fileURLToPath(new URL('../src/standalone/start.tsx', import.meta.url));

const PAGE = `<!doctype html>
<html lang="en">
  <head><meta charset="utf-8" /><link rel="icon" href="data:," /></head>
  <body><div id="root"></div></body>
</html>`;

/**
 * A development page that shows one remote with no shell. It is a build of its own, without
 * federation, so the remote's build stays what a shell would load.
 *
 * @param {{ name: string, configUrl: string, exposes: string[] }} options
 * @returns {import('webpack').Configuration}
 */
export function standaloneConfig({ name, configUrl, exposes }) {
  const base = baseConfig({ name: 'standalone', configUrl, mode: 'development' });
  const source = (/** @type {string} */ id) => path.join(base.context, `src/exposed/${id}.ts`);
  const entry = [
    `import { start } from ${JSON.stringify(HOST_ENTRY)};`,
    ...exposes.map((id) => `import ${id} from ${JSON.stringify(source(id))};`),
    `start('${name}', { ${exposes.map((id) => `'${name}/${id}': ${id}`).join()} });`,
  ].join('\n');
  return {
    ...base,
    name: 'standalone',
    entry: `data:text/javascript,${encodeURIComponent(entry)}`,
    output: {
      ...base.output,
      publicPath: '/',
      filename: 'standalone/[name].js',
      chunkFilename: 'standalone/[name].js',
    },
    plugins: [
      ...base.plugins,
      new HtmlPlugin({
        templateContent: PAGE,
        meta: { viewport: 'width=device-width, initial-scale=1' },
      }),
    ],
  };
}
