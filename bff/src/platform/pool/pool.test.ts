import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { eventually } from '../../../testing/eventually';
import { stillAlive } from '../../../testing/processes';
import { LimitExceeded, PoolFailure, ProcessPool } from './pool';

const TASKS = `
  import { serveTasks } from './serve';
  serveTasks({
    echo: (value) => value,
    whoAmI: () => ({ pid: process.pid, settings: Object.keys(process.env) }),
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms, 'rested')),
    backtrack: () => /^(a+)+$/.test('a'.repeat(60) + '!'),
    hoard() { for (const kept = []; ; ) kept.push({ at: kept.length }); },
    allocate: () => new Array(30_000_000).fill(0.5).length,
    fill: () => new Promise(() => (globalThis.kept = Buffer.alloc(300e6, 1))),
    fail() { throw new RangeError('Not this one.'); },
    die: () => process.kill(process.pid, 'SIGTERM') && new Promise(() => {}),
  });`;

const folder = mkdtempSync(path.join(tmpdir(), 'phishdown-pool-'));
const program = path.join(folder, 'tasks.cjs');
let pool;
const open = (options = {}) =>
  (pool = new ProcessPool({
    program,
    size: 2,
    timeLimitMs: 30_000,
    memoryLimitMb: 48,
    ...options,
  }));

beforeAll(
  () =>
    void buildSync({
      stdin: { contents: TASKS, resolveDir: __dirname },
      bundle: true,
      platform: 'node',
      outfile: program,
    }),
);
afterEach(() => pool.close());
afterAll(() => rmSync(folder, { recursive: true }));

test('a task gets maps and bytes whole, and none of our settings', async () => {
  const [[name, bytes]] = await open().run('echo', new Map([['a', Uint8Array.of(1, 2)]]));

  expect([name, [...bytes]]).toEqual(['a', [1, 2]]);
  expect(process.env.OFFLINE).toBe('1');
  expect((await pool.run('whoAmI')).settings).not.toContain('OFFLINE');
});

test('a task that never ends is killed at the time limit, while another is answered', async () => {
  const { pid } = await open({ timeLimitMs: 2000 }).run('whoAmI');
  const stuck = pool.run('backtrack').catch((error) => error);

  expect(await pool.run('echo', 'still here')).toBe('still here');
  expect(await stuck).toEqual(new LimitExceeded('time'));
  await eventually(() => stillAlive([pid]).length === 0);
});

test.each(['hoard', 'allocate'])(
  '%s runs into the memory limit, and the next task is unharmed',
  async (task) => {
    await expect(open({ size: 1 }).run(task)).rejects.toEqual(new LimitExceeded('memory'));
    expect(await pool.run('echo', 7)).toBe(7);
  },
);

test('buffers count towards the limit on resident memory', async () => {
  await expect(open({ residentLimitMb: 200 }).run('fill')).rejects.toEqual(
    new LimitExceeded('memory'),
  );
});

test('waiting for a process does not count towards the time limit', async () => {
  open({ size: 1, timeLimitMs: 2000 });

  expect(await Promise.all(Array.from({ length: 6 }, () => pool.run('sleep', 400)))).toEqual(
    Array(6).fill('rested'),
  );
});

test("a task's own error, and a process that is killed, are not blamed on the input", async () => {
  await expect(open().run('fail')).rejects.toMatchObject({
    name: 'RangeError',
    message: 'Not this one.',
  });
  const death = await pool.run('die').catch((error) => error);

  expect(death).toBeInstanceOf(PoolFailure);
  expect(death).not.toBeInstanceOf(LimitExceeded);
});

test('a program that cannot start fails the task, instead of holding it', async () => {
  await expect(open({ program: path.join(folder, 'missing.cjs') }).run('echo', 1)).rejects.toThrow(
    'No process could be started',
  );
});
