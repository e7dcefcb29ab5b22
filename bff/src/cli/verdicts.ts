import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { COMMAND_LINE, recordAction } from '../access/actions';
import { withRuntime } from '../app/runtime';
import type { Settings } from '../app/settings';
import { exportVerdicts } from '../review/verdicts/export';

export function exportVerdictsTo(folder: string, settings: Settings): Promise<void> {
  return withRuntime(settings, async (runtime) => {
    const { files, verdicts, pages } = await exportVerdicts(runtime);
    // The files have the same names as those of the main training data.
    const taken = Object.keys(files).find((name) => existsSync(path.join(folder, name)));
    if (taken) throw new Error(`${folder} holds ${taken} already. Name a new folder.`);
    for (const [name, bytes] of Object.entries(files)) {
      await mkdir(path.join(folder, path.dirname(name)), { recursive: true });
      await writeFile(path.join(folder, name), bytes);
    }
    const entry = { action: 'export verdicts', subject: `${verdicts} in all` };
    await recordAction(runtime.db, COMMAND_LINE, entry);
    console.log(`Wrote to ${folder}. Verdicts: ${verdicts}. With their pages: ${pages}.`);
  });
}
