import { cpSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));

/** @type {esbuild.Plugin} */
const keepLibrariesOut = {
  name: 'keep-libraries-out',
  setup(build) {
    // Our own workspaces are TypeScript source, so they are bundled.
    build.onResolve({ filter: /^[@a-z]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@phishdown/') ? undefined : { external: true },
    );
  },
};

/** @type {esbuild.BuildOptions} */
const options = {
  absWorkingDir: here,
  entryPoints: {
    cli: 'src/cli/main.ts',
    driver: 'src/capture/browser/driver.ts',
    analysis: 'src/app/analysis-program.ts',
    intake: 'src/app/intake-program.ts',
    'list-reader': 'src/listing/reading/program.ts',
    demo: 'lab/demo.ts',
    retimed: 'lab/retimed.ts',
    bench: 'bench/bench.ts',
    teaching: 'bench/teaching.ts',
    'bare-koa': 'bench/bare-koa.ts',
    chaos: 'bench/chaos/chaos.ts',
    train: 'training/train.ts',
    eval: 'training/eval.ts',
    'eval-campaigns': 'training/eval-campaigns.ts',
    brands: 'training/brands.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  plugins: [keepLibrariesOut],
  logLevel: 'warning',
};

/** Swagger UI is copied in, with its licences, so that the installed package need not depend on it. */
const SWAGGER_UI_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui.css',
  'swagger-ui-bundle.js.LICENSE.txt',
  'LICENSE',
  'NOTICE',
];

/** @type {esbuild.BuildOptions} */
const apiPageOptions = {
  absWorkingDir: here,
  entryPoints: ['api-page/index.html', 'api-page/page.css', 'api-page/start.ts'],
  outdir: 'dist/api-page',
  loader: { '.html': 'copy' },
  format: 'iife',
  logLevel: 'warning',
};

/** @type {esbuild.BuildOptions} */
const inPageOptions = {
  absWorkingDir: here,
  entryPoints: ['in-page/disguise.ts', 'in-page/reader.ts'],
  outdir: 'dist/in-page',
  bundle: true,
  format: 'iife',
  globalName: 'inPage',
  logLevel: 'warning',
};

const builds = [options, apiPageOptions, inPageOptions];

function copySwaggerUi() {
  const bundle = import.meta.resolve('swagger-ui-dist/swagger-ui-bundle.js');
  for (const name of SWAGGER_UI_FILES)
    cpSync(new URL(name, bundle), `${here}dist/api-page/${name}`);
}

if (process.argv.includes('--watch')) {
  // What is built from here on no longer matches the stamp of the last full build.
  rmSync(`${here}dist/.inputs`, { force: true });
  for (const each of builds) await (await esbuild.context(each)).watch();
} else {
  rmSync(`${here}dist`, { recursive: true, force: true });
  await Promise.all(builds.map((each) => esbuild.build(each)));
}
copySwaggerUi();
