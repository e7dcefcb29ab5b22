import { MAX_FILE_MB, type FoundLinks } from '@phishdown/contract';
import type { Fault, IntakeTasks, Reading } from '../intake/read-file';
import { HttpProblem } from '../platform/http/problem';
import type { Lifetime } from '../platform/lifetime';
import { builtFile } from '../platform/paths';
import { LimitExceeded, PoolFailure, ProcessPool } from '../platform/pool/pool';

type Chunks = AsyncIterable<Buffer> | Buffer[];

export interface Intake {
  /** Rejects with an `HttpProblem` whose message is for the user. */
  read(this: void, chunks: Chunks): Promise<FoundLinks>;
}

export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
const POOL = { size: 2, timeLimitMs: 45_000, memoryLimitMb: 1024, residentLimitMb: 1536 };
/** Each waiting file is held in memory, so their size is bounded as well as their number. */
const MOST_UNFINISHED = { files: 32, bytes: 6 * MAX_FILE_BYTES };

const TOO_LARGE = new HttpProblem(
  413,
  'body_too_large',
  `The file is larger than ${MAX_FILE_MB} MB.`,
);
const BUSY = new HttpProblem(503, 'intake_busy', 'Too many files are waiting. Try again shortly.', {
  'Retry-After': '5',
});

/** Reads files in processes of their own, which start when the first file comes. */
export function openIntake(lifetime: Pick<Lifetime, 'onStop'>): Intake {
  let pool: ProcessPool<IntakeTasks> | undefined;
  const unfinished = { files: 0, bytes: 0 };
  lifetime.onStop(() => pool?.close());

  async function read(chunks: Chunks): Promise<FoundLinks> {
    if (unfinished.files >= MOST_UNFINISHED.files) throw BUSY;
    const received: Buffer[] = [];
    let length = 0;
    try {
      // Only what has arrived counts, so that idle uploads cannot fill the room.
      for await (const chunk of chunks) {
        length += chunk.length;
        unfinished.bytes += chunk.length;
        if (length > MAX_FILE_BYTES) throw TOO_LARGE;
        if (unfinished.bytes > MOST_UNFINISHED.bytes) throw BUSY;
        received.push(chunk);
      }
      return await readWhole(Buffer.concat(received.splice(0)));
    } finally {
      unfinished.bytes -= length;
    }
  }

  async function readWhole(bytes: Buffer): Promise<FoundLinks> {
    if (unfinished.files >= MOST_UNFINISHED.files) throw BUSY;
    pool ??= new ProcessPool({ ...POOL, program: builtFile('bff', 'intake.mjs') });
    unfinished.files++;
    try {
      const reading = await readIn(pool, bytes);
      if ('found' in reading) return reading.found;
      throw new HttpProblem(422, reading.refusal.code, reading.refusal.message);
    } catch (error) {
      throw error instanceof PoolFailure ? problemOf(error) : error;
    } finally {
      unfinished.files--;
    }
  }
  return { read };
}

/** A mail whose attachment ends the process is read again without such parts, or a scam could hide behind one. */
async function readIn(pool: ProcessPool<IntakeTasks>, bytes: Buffer): Promise<Reading> {
  try {
    return await pool.run('readFile', bytes);
  } catch (error) {
    if (!(error instanceof PoolFailure) || error.cause) throw error;
    return pool.run('readFile', bytes, faultOf(error));
  }
}

function faultOf(failure: PoolFailure): Fault {
  return failure instanceof LimitExceeded
    ? { code: 'file_over_limit', clause: `takes too much ${failure.limit}` }
    : { code: 'unreadable_file', clause: 'is damaged' };
}

function problemOf(failure: PoolFailure): HttpProblem {
  // With a cause, the process never got the file. With none, it crashed on it.
  if (failure.cause)
    return new HttpProblem(503, 'intake_down', 'The file reader could not be started. Try again.', {
      'Retry-After': '5',
    });
  const { code, clause } = faultOf(failure);
  return new HttpProblem(422, code, `We cannot read this file, because it ${clause}.`);
}
