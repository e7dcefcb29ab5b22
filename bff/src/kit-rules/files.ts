// What counts as a rule's file, in a folder and in a zip alike.
import { decodeBuffer } from 'encoding-sniffer';

const KB = 1024;

export const MOST = {
  fileBytes: 64 * KB,
  files: 5000,
  totalBytes: 8 * KB * KB,
  zipBytes: 30 * KB * KB,
  /** Files and folders of any kind. */
  entries: 50_000,
};

/** A file's text, or why it was not read. `name` is its path in the set, with forward slashes. */
export type RuleFile = { name: string; text: string } | { name: string; fault: string };

export interface Entry {
  name: string;
  bytes: number;
}

/** A whole set cannot be read. The message is fit to print: it never quotes an address, which may hold a key. */
export class BadRuleSet extends Error {}

export function isHidden(part: string): boolean {
  return part.startsWith('.') || part === '__MACOSX';
}

export function isRuleName(name: string): boolean {
  return /\.ya?ml$/i.test(name) && !name.split('/').some(isHidden);
}

/** Sorts the entries, and says of each whether it is within the limits. */
export function withinLimits<Each extends Entry>(entries: Each[]): (Each & { fault?: string })[] {
  let totalBytes = 0;
  return entries
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((entry, at) => {
      if (entry.bytes > MOST.fileBytes)
        return { ...entry, fault: `It is larger than ${MOST.fileBytes / KB} kB.` };
      totalBytes += entry.bytes;
      if (at < MOST.files && totalBytes <= MOST.totalBytes) return entry;
      const fault = `A set holds at most ${MOST.files} files and ${MOST.totalBytes / KB / KB} MB.`;
      return { ...entry, fault };
    });
}

/** The Indicator of Kit repository keeps its rules in `indicators`, and has other YAML files elsewhere. */
export function inIndicatorsIfAny<Each extends Entry>(entries: Each[]): Each[] {
  const inside = entries.filter(({ name }) => name.split('/').includes('indicators'));
  return inside.length > 0 ? inside : entries;
}

/** A byte order mark decides the encoding. YAML reads any kind of line end. */
export function decodeRule(bytes: Uint8Array): string {
  return decodeBuffer(Buffer.from(bytes), { userEncoding: 'utf-8' });
}
