import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

/** Takes the lock, says so, and holds it. */
function contender() {
  const program = `import { alone } from ${JSON.stringify(path.join(__dirname, 'lock.mjs'))};
    await alone(() => new Promise(() => console.log('held')));`;
  return spawn(process.execPath, ['--input-type=module', '-e', program]);
}

test('a second set-up waits for the first, and goes on when that is killed', async () => {
  const first = contender();
  await once(first.stdout, 'data');
  const second = contender();
  const said = (stream) => once(stream, 'data').then(String);
  const held = said(second.stdout);
  try {
    expect(await Promise.race([held, said(second.stderr)])).toMatch(/^Waiting for another/);
    first.kill('SIGKILL');
    expect(await held).toBe('held\n');
  } finally {
    first.kill('SIGKILL');
    second.kill('SIGKILL');
  }
});
