import { domainToASCII, domainToUnicode } from 'node:url';
import { LOOKALIKE_KINDS, type LookalikeKind } from '@phishdown/contract';
import { ACCENTED, ADDED_WORDS, ASCII_TWINS, CYRILLIC, keysAround, OTHER_TLDS } from './alphabet';
import { isHostName, splitName } from './host-name';

export interface Permutation {
  domain: string;
  kind: LookalikeKind;
}

const LETTERS_AND_DIGITS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
const VOWELS = [...'aeiou'];

/** The labels in which one letter has given way to each text that `change` offers for it. */
function eachLetter(label: string, change: (letter: string) => string[]): string[] {
  return [...label].flatMap((letter, at, letters) =>
    change(letter).map((text) => letters.toSpliced(at, 1, text).join('')),
  );
}

function swaps(label: string, from: string, to: string): string[] {
  const pieces = label.split(from);
  const single = pieces
    .slice(1)
    .map((_piece, at) => pieces.slice(0, at + 1).join(from) + to + pieces.slice(at + 1).join(from));
  return [...single, pieces.join(to)];
}

function flippedBits(letter: string): string[] {
  return [1, 2, 4, 8, 16, 32, 64]
    .map((bit) => String.fromCharCode(letter.charCodeAt(0) ^ bit))
    .filter((flipped) => /[a-z\d-]/.test(flipped));
}

const LABEL_CHANGES: Partial<Record<LookalikeKind, (label: string) => string[]>> = {
  homoglyph: (label) => [
    ...ASCII_TWINS.flatMap(([one, other]) => [
      ...swaps(label, one, other),
      ...swaps(label, other, one),
    ]),
    ...eachLetter(label, (letter) => [...(CYRILLIC[letter] ?? ''), ...(ACCENTED[letter] ?? '')]),
    [...label].map((letter) => CYRILLIC[letter] ?? letter).join(''),
  ],
  words: (label) =>
    ADDED_WORDS.flatMap((word) => [
      `${label}-${word}`,
      label + word,
      `${word}-${label}`,
      word + label,
    ]),
  hyphenation: (label) => eachLetter(label, (letter) => [letter === '-' ? '' : `${letter}-`]),
  transposition: (label) =>
    [...label].map((letter, at, all) => all.toSpliced(at, 2, all[at + 1] ?? '', letter).join('')),
  omission: (label) => eachLetter(label, () => ['']),
  repetition: (label) => eachLetter(label, (letter) => [letter + letter]),
  plural: (label) => [`${label}es`, ...eachLetter(label, (letter) => [`${letter}s`])],
  replacement: (label) => eachLetter(label, keysAround),
  insertion: (label) =>
    eachLetter(label, (letter) =>
      keysAround(letter).flatMap((key) => [key + letter, letter + key]),
    ),
  vowel_swap: (label) => eachLetter(label, (letter) => (VOWELS.includes(letter) ? VOWELS : [])),
  subdomain: (label) => eachLetter(label, (letter) => [`${letter}.`]),
  addition: (label) => LETTERS_AND_DIGITS.map((letter) => label + letter),
  bitsquatting: (label) => eachLetter(label, flippedBits),
};

/** The names that could pass for this domain: each once, in ASCII, and always in the same order. */
export function permutationsOf(ownDomain: string): Permutation[] {
  const own = splitName(ownDomain);
  if (!own) return [];
  const { suffix } = own;
  const label = domainToUnicode(own.label);
  const namesOf = (kind: LookalikeKind): string[] =>
    kind === 'tld'
      ? [
          ...OTHER_TLDS.map((tld) => `${label}.${tld}`),
          `${label}-${suffix.replaceAll('.', '-')}.com`,
        ]
      : (LABEL_CHANGES[kind]?.(label) ?? []).map((changed) => `${changed}.${suffix}`);

  const kinds = new Map<string, LookalikeKind>();
  for (const kind of LOOKALIKE_KINDS)
    for (const name of namesOf(kind)) {
      const domain = domainToASCII(name);
      if (isHostName(domain) && !kinds.has(domain)) kinds.set(domain, kind);
    }
  kinds.delete(`${own.label}.${suffix}`);
  return [...kinds].map(([domain, kind]) => ({ domain, kind }));
}
