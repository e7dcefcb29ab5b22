import { eachGram, slotOf } from './hashing';

export const FAMILIARITY_BITS = 20;
const SHORTEST = 3;
const LONGEST = 6;
const LENGTHS = LONGEST - SHORTEST + 1;

/**
 * How often each run of letters occurs in honest text and in phishing names: one byte a run, its
 * low half the first count and its high half the second, both on a log scale. Made-up and misspelt
 * names show as runs that honest text rarely has.
 */
export type Familiarity = Uint8Array;

export const FAMILIARITY_VALUES = 3 * LENGTHS;

export function eachRun(name: string, visit: (slot: number, length: number) => void): void {
  const spaced = ` ${name.replace(/[-._]+/g, ' ').replace(/\d/g, '0')} `;
  eachGram(spaced, SHORTEST, LONGEST, 0, (hash, length) =>
    visit(slotOf(hash, FAMILIARITY_BITS), length),
  );
}

export function packCounts(honest: number, phishing: number): number {
  const level = (count: number): number => Math.min(15, Math.round(1.4 * Math.log2(1 + count)));
  return level(honest) | (level(phishing) << 4);
}

/** For each length of run: mean honest level, mean lead of the phishing level, and its greatest lead. */
export function familiarityOf(table: Familiarity, name: string): number[] {
  const values = new Array<number>(FAMILIARITY_VALUES).fill(0);
  const counts = new Array<number>(LENGTHS).fill(0);
  eachRun(name, (slot, length) => {
    const byte = table[slot] as number;
    const at = length - SHORTEST;
    const lead = (byte >> 4) - (byte & 15);
    counts[at] = (counts[at] as number) + 1;
    values[at] = (values[at] as number) + (byte & 15);
    values[LENGTHS + at] = (values[LENGTHS + at] as number) + lead;
    values[2 * LENGTHS + at] = Math.max(values[2 * LENGTHS + at] as number, lead);
  });
  return values.map((value, at) =>
    at < 2 * LENGTHS ? value / (counts[at % LENGTHS] || 1) : value,
  );
}
