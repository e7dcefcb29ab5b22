import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs npm in the checkout, and shows its output only if it fails.
 * Progress goes to standard error, which leaves standard output to a command's result.
 * @param {string} label
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function npmStep(label, args) {
  const started = Date.now();
  const seconds = () => Math.round((Date.now() - started) / 1000);
  console.error(`${label}…`);
  const ticker = setInterval(() => console.error(`${label}… ${seconds()} s`), 15_000);
  // Settings of the npm that started us, such as `--workspace`, must not reach this one.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(?:workspace|local_prefix|call|package)/.test(name),
  );
  const child = spawn('npm', args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), PHISHDOWN_IS_SETTING_UP: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
    shell: process.platform === 'win32',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [code] = await once(child, 'close').finally(() => clearInterval(ticker));
  if (code !== 0) throw new Error(`${output}\n${label} failed.`);
  console.error(`${label}: done in ${seconds()} s`);
}
