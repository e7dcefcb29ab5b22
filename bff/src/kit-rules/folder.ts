import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import type { RuleOrigin } from '../verdict/kits/types';
import {
  BadRuleSet,
  decodeRule,
  inIndicatorsIfAny,
  isHidden,
  isRuleName,
  MOST,
  withinLimits,
  type Entry,
  type RuleFile,
} from './files';

const READS_AT_ONCE = 16;

export interface FolderEntry extends Entry {
  changedAtMs: number;
}

/** The rule files in a folder and its subfolders. Throws `BadRuleSet`. */
export async function listFolder(folder: string, origin: RuleOrigin): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = [];
  const visited = new Set<string>();
  let count = 0;

  async function walk(prefix: string): Promise<void> {
    // A link may lead back to a folder above it.
    const real = await realpath(path.join(folder, prefix));
    if (visited.has(real)) return;
    visited.add(real);
    const children = (await readdir(real)).filter((child) => !isHidden(child)).sort();
    count += children.length;
    if (count > MOST.entries) throw new BadRuleSet(`It has more than ${MOST.entries} entries.`);
    const facts = await Promise.all(
      children.map((child) => stat(path.join(real, child)).catch(() => null)),
    );
    for (const [at, child] of children.entries()) {
      const [name, stats] = [prefix + child, facts[at]];
      const entry = { name, bytes: stats?.size ?? 0, changedAtMs: stats?.ctimeMs ?? 0 };
      // What cannot be read is listed all the same, so that reading it fails and the operator is told.
      if (stats?.isDirectory())
        await walk(`${name}/`).catch((error: unknown) => {
          if (error instanceof BadRuleSet) throw error;
          entries.push(entry);
        });
      else if (isRuleName(name) && (stats?.isFile() ?? true)) entries.push(entry);
    }
  }

  await walk('').catch((cause: NodeJS.ErrnoException) => {
    throw cause instanceof BadRuleSet ? cause : new BadRuleSet(whyUnlisted(cause), { cause });
  });
  return origin === 'public' ? inIndicatorsIfAny(entries) : entries;
}

function whyUnlisted({ code }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT') return 'There is no such folder.';
  return code === 'ENOTDIR' ? 'It is a file, and not a folder.' : 'The folder cannot be read.';
}

export function readEntries(folder: string, entries: Entry[]): Promise<RuleFile[]> {
  return pMap(
    withinLimits(entries),
    async ({ name, fault }) => {
      if (fault) return { name, fault };
      const bytes = await readFile(path.join(folder, name)).catch(() => null);
      return bytes ? { name, text: decodeRule(bytes) } : { name, fault: 'It cannot be read.' };
    },
    { concurrency: READS_AT_ONCE },
  );
}
