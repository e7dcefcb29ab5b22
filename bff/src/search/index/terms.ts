// The index knows only terms, each with the scans that have it. These are the terms' spellings.
import type { SearchField } from '@phishdown/contract';

/** The terms from one to another, both included. */
export type TermRange = [from: string, to: string];

/** A number is indexed once for every `step` bits, so that any range is a few short runs of terms. */
export interface Scale {
  name: string;
  bits: number;
  step: number;
}

export const SCALES = {
  score: { name: 'score', bits: 8, step: 2 },
  /** In seconds since 1970. */
  date: { name: 'date', bits: 36, step: 6 },
  ipv4: { name: 'ipv4', bits: 32, step: 4 },
  ipv6: { name: 'ipv6', bits: 128, step: 8 },
} satisfies Record<string, Scale>;

export const GRAM_LENGTH = 3;
const LAST_CHARACTER = '\u{10FFFF}';

export const TERMS = {
  everyScan: '@all',
  publicScan: '@public',
  madeByKey: (keyId: number) => `@key ${keyId}`,
  any: (field: SearchField) => `${field}!`,
  whole: (field: SearchField, key: string) => `${field}=${key}`,
  /** A host below this name. */
  below: (field: SearchField, name: string) => `${field}<${name}`,
  /** One word, or two that follow each other. */
  words: (field: SearchField, words: string) => `${field}:${words}`,
  gram: (field: SearchField, gram: string) => `${field}~${gram}`,
};

export function startingWith(prefix: string): TermRange {
  return [prefix, prefix + LAST_CHARACTER.repeat(2)];
}

/** Every run of three characters in the text. */
export function gramsOf(text: string): string[] {
  const characters = [...text];
  return characters
    .slice(GRAM_LENGTH - 1)
    .map((_last, at) => characters.slice(at, at + GRAM_LENGTH).join(''));
}

export function numberTerms(scale: Scale, value: bigint): string[] {
  return Array.from({ length: scale.bits / scale.step }, (_none, level) =>
    numberTerm(scale, level, value >> BigInt(level * scale.step)),
  );
}

/** The terms of the numbers from `lowest` to `highest`. The ends are taken finely, and the middle coarsely. */
export function numberRanges(scale: Scale, lowest: bigint, highest: bigint): TermRange[] {
  const radix = 1n << BigInt(scale.step);
  const limit = 1n << BigInt(scale.bits);
  const ranges: TermRange[] = [];
  let [start, end] = [lowest < 0n ? 0n : lowest, highest < limit ? highest + 1n : limit];
  for (let level = 0; start < end; level += 1) {
    const take = (from: bigint, until: bigint): void => {
      if (from < until)
        ranges.push([numberTerm(scale, level, from), numberTerm(scale, level, until - 1n)]);
    };
    const [innerStart, innerEnd] = [(start + radix - 1n) / radix, end / radix];
    if (innerStart >= innerEnd || (level + 1) * scale.step === scale.bits) {
      take(start, end);
      break;
    }
    take(start, innerStart * radix);
    take(innerEnd * radix, end);
    [start, end] = [innerStart, innerEnd];
  }
  return ranges;
}

function numberTerm({ name, bits, step }: Scale, level: number, value: bigint): string {
  const digits = Math.ceil((bits - level * step) / 4);
  return `${name}#${level} ${value.toString(16).padStart(digits, '0')}`;
}
