import { statSync } from 'node:fs';
import type { FoundLinks } from '@phishdown/contract';
import { decodeBuffer } from 'encoding-sniffer';
import { readLines } from '../../scans/batches/read-lines';
import { defang } from '../../urls/defang';
import { readPastedLink } from '../../urls/pasted-link';
import { addressOf, readFileOfLinks } from '../file-of-links';

export interface ScanInput {
  links: string[];
  /** False only for one link given as an argument. */
  isList: boolean;
  /** They come from a mail or another document, and so may be meant for one reader. */
  isFromDocument: boolean;
  /** A sentence for each thing that is left out. */
  notes: string[];
}

export async function readInput(args: string[], file: string | undefined): Promise<ScanInput> {
  const files = [...args.filter(namesFile), ...(file === undefined ? [] : [file])];
  const typed = args.filter((arg) => !namesFile(arg));
  if (files.length + typed.length === 0) {
    if (process.stdin.isTTY) throw new Error('Give a link, a file, or - for standard input.');
    files.push('-');
  }
  if (files.length === 0 && typed.length === 1) {
    // A mistyped link is refused at once, before a database is started for it.
    typed.forEach(readPastedLink);
    return { links: typed, isList: false, isFromDocument: false, notes: [] };
  }

  const parts = [fromLines(typed, 'Argument')];
  for (const name of files) parts.push(await fromFile(name));
  return {
    links: fromLines(
      parts.flatMap(({ links }) => links),
      '',
    ).links,
    isList: true,
    isFromDocument: parts.some(({ isFromDocument }) => isFromDocument),
    notes: parts.flatMap(({ notes }) => notes),
  };
}

/** A name such as `links.txt` also reads as a site's, so one that cannot be found is still taken for a file. */
function namesFile(arg: string): boolean {
  if (arg === '-' || /^[^/:]+\.(?:txt|csv|tsv|xlsx|eml|msg|pdf|png|jpe?g|html?)$/i.test(arg))
    return true;
  try {
    return statSync(arg).isFile();
  } catch {
    return false;
  }
}

async function fromFile(name: string): Promise<ScanInput> {
  const { bytes, found } = await readFileOfLinks(name);
  if (found.kind !== 'text') return fromDocument(found);
  const lines = decodeBuffer(bytes, { defaultEncoding: 'utf-8' })
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s*#.*/, '').trim());
  const list = fromLines(lines, 'Line');
  // A list's bad lines are worth naming. A message's sentences are not.
  const isMessage =
    list.notes.length > list.links.length || found.links.some((link) => !link.isSelected);
  return isMessage ? fromDocument(found) : { ...list, isFromDocument: !isPlainList(lines) };
}

function isPlainList(lines: string[]): boolean {
  const entries = lines.filter(Boolean);
  return entries.filter((entry) => !/\s/.test(entry)).length > entries.length / 2;
}

function fromLines(lines: string[], what: string): ScanInput {
  const { links, rejected } = readLines(lines);
  return {
    links: links.map(({ written }) => written),
    isList: true,
    isFromDocument: false,
    notes: rejected.map(
      ({ line, text, reason }) => `${what} ${line} is left out, "${text}": ${reason}`,
    ),
  };
}

function fromDocument({ links, notes }: FoundLinks): ScanInput {
  return {
    links: links.filter(({ isSelected }) => isSelected).map(addressOf),
    isList: true,
    isFromDocument: true,
    notes: [
      ...notes,
      ...links.flatMap(({ url, whyNotSelected }) =>
        whyNotSelected ? `${defang(url)} is left out. ${whyNotSelected}` : [],
      ),
    ],
  };
}
