import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './run.mjs';

const RETRY_MS = 250;

/**
 * Runs `work` while no other process sets this checkout up. The lock is a named socket, which the
 * system frees however its holder dies. Only Linux has these; elsewhere there is no lock.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function alone(work) {
  if (process.platform !== 'linux') return work();
  const name = `\0phishdown-${createHash('sha256').update(ROOT).digest('hex')}`;
  const lock = createServer();
  for (let tries = 0; !(await take(lock, name)); tries += 1) {
    if (tries === 8) console.error('Waiting for another process to finish setting up…');
    await sleep(RETRY_MS);
  }
  try {
    await work();
  } finally {
    lock.close();
  }
}

/**
 * @param {import('node:net').Server} lock
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function take(lock, name) {
  try {
    await once(lock.listen(name), 'listening');
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE') return false;
    throw error;
  }
}
