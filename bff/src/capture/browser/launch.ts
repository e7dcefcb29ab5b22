import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { within } from '../../platform/deadline';
import { Session } from './devtools';
import { SWITCHES } from './switches';

const START_MS = 15_000;
const MOST_COMPLAINT_CHARS = 10_000;

export interface Browser {
  session: Session;
  version: string;
  /** A folder that goes with the browser. */
  scratch: string;
  exited: Promise<unknown>;
}

/** Starts a browser that ends with this process. If it does not start, the error is what it printed. */
export async function launch(
  program: string,
  scratch: string,
  hasSandbox: boolean,
): Promise<Browser> {
  const profile = `--user-data-dir=${path.join(scratch, 'profile')}`;
  // A process group of its own lets one signal end all its processes.
  const detached = process.platform !== 'win32';
  const child = spawn(program, [...SWITCHES, profile, ...(hasSandbox ? [] : ['--no-sandbox'])], {
    detached,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  process.on('exit', () => kill((detached ? -1 : 1) * (child.pid as number)));

  const [, , errors, toBrowser, fromBrowser] = child.stdio as [
    null,
    null,
    Readable,
    Writable,
    Readable,
  ];
  let complaint = '';
  errors.setEncoding('utf8').on('data', (text: string) => {
    if (complaint.length < MOST_COMPLAINT_CHARS) complaint += text;
  });
  // A broken pipe means that the browser has gone, which its exit tells.
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});
  const session = Session.connect(toBrowser, fromBrowser);
  const answer = await within(
    START_MS,
    Promise.race([session.send('Browser.getVersion'), once(child, 'close').then(() => undefined)]),
  );
  if (!answer) throw new Error(complaint || 'It did not answer.');
  const version = answer.product.slice(answer.product.indexOf('/') + 1);
  return { session, version, scratch, exited: once(child, 'exit') };
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}
