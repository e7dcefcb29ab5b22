import { fork, type ChildProcess } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { LIMITS } from '../limits';
import type { Ending } from '../types';
import { EXIT_OUT_OF_MEMORY, type FromDriver } from './protocol';

/** The browser is given no setting of ours, since settings hold secrets. */
const INHERITED = /^(?:PATH|HOME|LANG|TZ|LD_LIBRARY_PATH|FONTCONFIG_\w+|XDG_\w+|SYSTEMROOT)$/i;

export interface BrowserPrograms {
  chromium: string;
  /** The built `driver.ts`. */
  driver: string;
  hasSandbox: boolean;
}

export interface DriverProcess {
  child: ChildProcess;
  /** Resolves with the browser's version, or rejects if it does not start. */
  ready: Promise<string>;
  /** Resolves, with what to blame, once the process is gone. */
  ended: Promise<Ending>;
}

export function startDriver({ driver, chromium, hasSandbox }: BrowserPrograms): DriverProcess {
  const scratch = mkdtempSync(path.join(tmpdir(), 'phishdown-browser-'));
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));

  const child = fork(driver, [chromium, scratch, hasSandbox ? 'sandbox' : 'no-sandbox'], {
    env: { ...Object.fromEntries(inherited), TMPDIR: scratch, TEMP: scratch },
    execArgv: [`--max-old-space-size=${LIMITS.driverHeapMb}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A fork that fails, for want of memory or processes, gives an error and may never exit.
  const gone = new Promise<[number | null, string | null]>((resolve) => {
    child.once('exit', (code, signal) => resolve([code, signal]));
    child.on('error', () => child.pid === undefined && resolve([null, null]));
  });
  const ended = gone.then(async ([code, signal]): Promise<Ending> => {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    // V8 aborts when its heap is full.
    return code === EXIT_OUT_OF_MEMORY || signal === 'SIGABRT' ? 'memory' : 'crashed';
  });
  const ready = new Promise<string>((resolve, reject) => {
    void ended.then(() => reject(new Error('The browser exited as it started.')));
    child.once('message', (message: FromDriver) => {
      if (message.type === 'ready') return resolve(message.version);
      child.disconnect();
      reject(new Error(message.type === 'unavailable' ? message.reason : message.type));
    });
  });
  return { child, ready, ended };
}
