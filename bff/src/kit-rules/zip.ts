import { unzipSync, type UnzipFileInfo, type Unzipped } from 'fflate';
import {
  BadRuleSet,
  decodeRule,
  inIndicatorsIfAny,
  isRuleName,
  MOST,
  withinLimits,
  type Entry,
  type RuleFile,
} from './files';

/** Nothing is written to disk, and no entry is unpacked to more than the size that it declares. Throws `BadRuleSet`. */
export function filesInZip(zip: Uint8Array): RuleFile[] {
  const entries = withinLimits(inIndicatorsIfAny(ruleEntriesOf(zip)));
  const unread = new Set(entries.filter(({ fault }) => !fault).map(({ name }) => name));
  const unpacked = unzip(zip, ({ name }) => unread.delete(name));
  return entries.map(({ name, fault }) =>
    fault ? { name, fault } : { name, text: decodeRule(unpacked[name] as Uint8Array) },
  );
}

function ruleEntriesOf(zip: Uint8Array): Entry[] {
  const entries = new Map<string, Entry>();
  let count = 0;
  unzip(zip, ({ name, size, originalSize }) => {
    if (++count > MOST.entries) throw new BadRuleSet(`It has more than ${MOST.entries} entries.`);
    if (isRuleName(name) && !entries.has(name))
      entries.set(name, { name, bytes: Math.max(size, originalSize) });
    return false;
  });
  return [...entries.values()];
}

function unzip(zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch (cause) {
    if (cause instanceof BadRuleSet) throw cause;
    throw new BadRuleSet('It is not a whole zip file.', { cause });
  }
}
