// These functions run in a child process, since a list is large and untrusted.
import path from 'node:path';
import {
  countNotUnderstood,
  formatNumber,
  LIST_FORMAT_NAMES,
  type ListReading,
} from '@phishdown/contract';
import { withoutRange } from '../formats/ip-range';
import { BadList } from '../formats/meaning';
import { readItems } from '../formats/read-items';
import { decodeToFile, endsWithLineBreak } from '../formats/text-file';
import type { Held } from '../held';
import { whyProtected } from '../protection';
import { LONGEST_TARGET, scopeOf, targetsIn } from '../target';
import { Allowances } from './allowances';
import { SkipLog } from './skipped-lines';
import { TargetSpool } from './spool';

export const MOST_ENTRIES = 2_000_000;
const SAMPLES = 10;

export interface ListContent {
  reading: ListReading;
  /** Files that hold the distinct targets, one on each line. */
  targetFiles: string[];
  held: Held[];
  /** Names that the list allows although it lists a name above them. */
  exceptions: string[];
  /** What the last line says, if no line break ends it. A cut in that line could change its meaning. */
  unendedLine: string | null;
}

/** A refused list still has a reading, if it got that far, so that the operator can see the lines at fault. */
export type ListResult = ListContent | { refusal: string; reading: ListReading | null };

/** Reads the list in `file`, and keeps its working files in the same folder. */
export async function readList(file: string, popular: ReadonlySet<string>): Promise<ListResult> {
  try {
    const content = await sortItems(await decoded(file), popular);
    const refusal = whyRefused(content.reading);
    return refusal ? { refusal, reading: content.reading } : content;
  } catch (error) {
    if (error instanceof BadList) return { refusal: error.message, reading: null };
    throw error;
  }
}

/** The first `most` names of a ranking, best first. */
export async function readRanking(
  file: string,
  most: number,
): Promise<string[] | { refusal: string }> {
  const names = new Set<string>();
  const enough = new Error('The rest of the ranking is not needed.');
  try {
    await readItems(await decoded(file), (_position, _text, meanings) => {
      const targets = meanings.flatMap((meaning) =>
        meaning.kind === 'block' ? targetsIn(meaning.address) : [],
      );
      for (const target of targets) if (scopeOf(target) === 'host') names.add(target);
      if (names.size >= most) throw enough;
    });
  } catch (error) {
    if (error instanceof BadList) return { refusal: error.message };
    if (error !== enough) throw error;
  }
  return [...names];
}

async function decoded(file: string): Promise<string> {
  await decodeToFile(file, `${file}.txt`);
  return `${file}.txt`;
}

async function sortItems(textFile: string, popular: ReadonlySet<string>): Promise<ListContent> {
  const [spool, skips, allowances] = [
    new TargetSpool(path.dirname(textFile)),
    new SkipLog(),
    new Allowances(),
  ];
  const firstTargets = new Set<string>();
  let [blocked, lastSaid] = [0, ''];

  const format = await readItems(textFile, (position, text, meanings) => {
    lastSaid = '';
    for (const meaning of meanings.map(withoutRange)) {
      if (meaning.kind === 'ignore' || meaning.kind === 'invalid') {
        skips.add(meaning.reason, meaning.kind === 'ignore', position, text);
        continue;
      }
      const targets = targetsIn(meaning.address);
      if (meaning.kind === 'allow') {
        for (const target of targets) allowances.add(target, meaning.reach);
        skips.add('It is an exception.', true, position, text);
        continue;
      }
      lastSaid = targets.at(-1) ?? meaning.address;
      if (targets.length === 0) skips.add(whyNoTarget(meaning.address), false, position, text);
      else if (++blocked > MOST_ENTRIES)
        throw new BadList(`It has more than ${formatNumber(MOST_ENTRIES)} entries.`);
      for (const target of targets) {
        spool.add(target);
        if (firstTargets.size < 10 * SAMPLES) firstTargets.add(target);
      }
    }
  });

  const held: Held[] = [];
  let entries = 0;
  const targetFiles = spool.finish((target) => {
    const reason = allowances.covers(target)
      ? 'The list itself also allows it.'
      : whyProtected(target, popular);
    if (reason) {
      held.push({ target, reason });
      firstTargets.delete(target);
      return false;
    }
    allowances.noteEntry(target);
    entries += 1;
    return true;
  });

  const isSelfEnding = format === 'json' || format === 'stix' || endsWithLineBreak(textFile);
  return {
    reading: {
      format,
      entries,
      repeats: Math.max(0, blocked - entries - held.length),
      heldBack: held.length,
      samples: [...firstTargets].slice(0, SAMPLES),
      heldSamples: held.slice(0, SAMPLES),
      skipped: skips.groups(),
    },
    targetFiles,
    held,
    exceptions: allowances.exceptions(),
    unendedLine: isSelfEnding ? null : lastSaid,
  };
}

function whyNoTarget(address: string): string {
  return address.length > LONGEST_TARGET
    ? `It is longer than the ${formatNumber(LONGEST_TARGET)} characters that an entry may have.`
    : 'It is not a domain, a URL or an IP address.';
}

function whyRefused(reading: ListReading): string | null {
  const { format, entries, repeats, heldBack, skipped } = reading;
  const notUnderstood = countNotUnderstood(reading);
  const all = skipped.reduce((sum, { count }) => sum + count, entries + repeats + heldBack);
  if (notUnderstood > all / 2)
    return `It was read as ${LIST_FORMAT_NAMES[format]}, but ${formatNumber(notUnderstood)} of its ${formatNumber(all)} lines or items were not understood.`;
  return entries + heldBack === 0 ? 'It holds no address to list.' : null;
}
