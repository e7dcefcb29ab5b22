// Set-up runs before anything is installed, so these modules import nothing but Node's own.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { alone } from './lock.mjs';
import { npmStep, ROOT } from './run.mjs';
import { unlessFresh } from './stamp.mjs';

const LOCK = 'package-lock.json';
export const FRONT_ENDS = ['shell', 'mfe-scanner', 'mfe-threat-feed', 'mfe-reports'];

/**
 * Installs and builds whatever is missing or stale, or exits with the reason.
 * @param {{ pages: boolean }} needs Whether the front ends are needed too.
 * @returns {Promise<void>}
 */
export async function prepare({ pages }) {
  try {
    if (Number.parseInt(process.versions.node) < 20) {
      throw new Error(`PhishDown needs Node 20 or later, and this is ${process.version}.`);
    }
    // An installed package has its builds, and no source.
    if (!existsSync(path.join(ROOT, 'bff/src'))) return;
    await alone(() => installAndBuild(pages));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/**
 * @param {boolean} pages
 * @returns {Promise<void>}
 */
async function installAndBuild(pages) {
  await unlessFresh('node_modules', [LOCK], () =>
    npmStep('Installing packages', [
      'install',
      '--no-save',
      '--dry-run=false',
      '--global=false',
      '--include=dev',
      '--include=optional',
    ]),
  );
  await build('bff', ['db']);
  const waiting = pages ? [...FRONT_ENDS] : [];
  const builder = async () => {
    for (let next = waiting.shift(); next; next = waiting.shift())
      await build(next, ['shell/sdk', 'bff/contract']);
  };
  await Promise.all(
    Array.from({ length: Math.min(availableParallelism(), waiting.length) }, builder),
  );
}

/**
 * @param {string} workspace
 * @param {string[]} bundled The other workspaces that it is built from.
 * @returns {Promise<void>}
 */
function build(workspace, bundled) {
  return unlessFresh(`${workspace}/dist`, [LOCK, workspace, ...bundled], () =>
    npmStep(`Building ${workspace}`, ['run', 'build', '--workspace', `@phishdown/${workspace}`]),
  );
}

/**
 * Hands this process over to a program built from the BFF.
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function runBuilt(name) {
  process.setSourceMapsEnabled(true);
  const { npm_package_name, npm_command } = process.env;
  if (npm_package_name === 'phishdown' || npm_command === 'exec') stopWithParent();
  await import(new URL(`../../bff/dist/${name}.mjs`, import.meta.url).href);
}

/**
 * `kill` of `npm start` or `npx` reaches only the shell between us, which dies without passing it on.
 * @returns {void}
 */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 500).unref();
}
