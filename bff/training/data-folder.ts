import { existsSync } from 'node:fs';
import path from 'node:path';

/** The folder named on the command line, or an exit with what it must hold. */
export function dataFolder(command: string): string {
  // npm runs scripts in the package's root, and says where it was called from.
  const folder = path.resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '');
  if (
    ['urls/phishing.tsv', 'urls/benign.tsv', 'pages'].every((part) =>
      existsSync(path.join(folder, part)),
    )
  )
    return folder;
  console.error(
    `Usage: npm run ${command} -- DATA\nDATA holds urls/phishing.tsv, urls/benign.tsv and pages/*.jsonl.gz; ${folder} does not.`,
  );
  return process.exit(2);
}
