import HtmlPlugin from 'html-webpack-plugin';
import { baseConfig } from './base.mjs';

/**
 * @typedef {object} Embed
 * @property {string} folder Holds `loader.ts`, `frame.tsx` and `frame.ejs`.
 * @property {string} publicPath Where the BFF serves the package's files.
 */

/**
 * A loader, `embed.js`, and the page that it frames, `embed.html`. They stand alone, with no
 * federation, and are written beside the remote's files.
 *
 * @param {string} configUrl The `import.meta.url` of the package's webpack config.
 * @param {Embed} embed
 * @returns {import('webpack').Configuration}
 */
export function embedConfig(configUrl, { folder, publicPath }) {
  const base = baseConfig({ name: 'embed', configUrl, mode: 'production' });
  return {
    ...base,
    name: 'embed',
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

/**
 * Lets a dev server answer at the widget's two public addresses, as the BFF does.
 *
 * @param {Embed} embed
 * @returns {{ from: RegExp, to: string }[]}
 */
export function embedRewrites({ publicPath }) {
  return [
    { from: /^\/embed\.js$/, to: `${publicPath}embed.js` },
    { from: /^\/embed$/, to: `${publicPath}embed.html` },
  ];
}
