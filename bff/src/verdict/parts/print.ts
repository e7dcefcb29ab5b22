// MinHash prints, and the keys by which an index finds those that may be alike.
import { createHash } from 'node:crypto';
import { extend, hashOf } from '../model/hashing';
import type { Part } from './types';

/** Prints that are 70% alike share one of 16 bands of 4 in 99 cases of 100. */
const [BANDS, ROWS] = [16, 4];

/** The hashes of every run of `length` items. */
export function shinglesOf(items: string[], length: number): Set<number> {
  const hashes = items.map((item) => hashOf(item, 0));
  const shingles = new Set<number>();
  for (let end = length; end <= hashes.length; end += 1)
    shingles.add(hashes.slice(end - length, end).reduce((sum, hash) => mix(extend(sum, hash)), 0));
  return shingles;
}

export function printOf(shingles: Set<number>): number[] {
  return Array.from({ length: BANDS * ROWS }, (_, row) => {
    const seed = mix(row + 1);
    let least = Infinity;
    for (const shingle of shingles) least = Math.min(least, mix(shingle ^ seed));
    return least;
  });
}

/** The print of a part that is either the same or not. */
export function exactPrintOf(value: string): number[] {
  return [digestOf(value)];
}

/** From 0 to 1. */
export function likenessOf(one: Part, other: Part): number {
  if (one.kind !== other.kind) return 0;
  return one.print.filter((value, at) => value === other.print[at]).length / one.print.length;
}

export function keysOf({ kind, print }: Part): number[] {
  return Array.from({ length: Math.ceil(print.length / ROWS) }, (_, band) =>
    digestOf([kind, band, ...print.slice(band * ROWS, (band + 1) * ROWS)].join()),
  );
}

function digestOf(text: string): number {
  return createHash('sha256').update(text).digest().readUIntBE(0, 6);
}

/** MurmurHash3's last step, which spreads every bit over all others. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
