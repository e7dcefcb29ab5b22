import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { COMMAND_LINE, recordAction } from '../access/actions';
import { withRuntime } from '../app/runtime';
import type { Settings } from '../app/settings';
import { takeNameFile } from '../watch/lookalikes/take-names';

export async function matchNames(file: string, settings: Settings): Promise<void> {
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
  await withRuntime(settings, async ({ db }) => {
    if (!(await db('own_brands').first('id')))
      throw new Error('There is no brand to match the names against. Teach one first.');
    const { names, matches, added } = await takeNameFile(db, bytes);
    await recordAction(db, COMMAND_LINE, { action: 'match new names', subject: `${names} names` });
    console.log(
      `Names read: ${names}. Look-alikes: ${matches}. New, and queued for a worker: ${added}.`,
    );
  });
}
