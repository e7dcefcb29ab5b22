import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';

/** The file that a backup to `name` makes or replaces. A finished backup is renamed to it, which would destroy a pipe or a device. */
export function fileToWrite(name: string): string {
  const file = plainFile(name);
  const folder = path.dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Error(`The folder ${folder} does not exist.`);
  if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error(`${name} is a link to a file that does not exist.`);
  return file;
}

export function fileToRead(name: string): string {
  const file = plainFile(name);
  if (!existsSync(file)) throw new Error(`The file ${name} does not exist.`);
  return file;
}

/** A link is followed, so that the bucket's artifacts lie beside the file itself. */
function plainFile(name: string): string {
  if (!name) throw new Error('Name a file, such as phishdown.dump.');
  const stats = existsSync(name) ? statSync(name) : null;
  if (stats?.isDirectory() || name.endsWith('/') || name.endsWith(path.sep))
    throw new Error(
      `${name} is a folder. Name a file, such as ${path.join(name, 'phishdown.dump')}.`,
    );
  if (name === '-' || stats?.isFile() === false)
    throw new Error('A backup cannot go through a pipe or a device. Name an ordinary file.');
  return stats && lstatSync(name).isSymbolicLink() ? realpathSync(name) : name;
}
