// Follows a script's addresses through variables, properties, sums, templates and Base64, without running it.
import { tokTypes } from 'acorn';
import type { Word } from './script-words';

/** The text that each variable or property was last given. */
export type Constants = Map<string, string>;

export interface Addresses {
  /** Where it sends data, as far as that is written out. */
  targets: string[];
  /** Where it sends the visitor. */
  exits: string[];
}

const MOST = { terms: 12, owners: 4, characters: 2000 };
const BEFORE_TARGET =
  /(?:\b(?:fetch|post|ajax|sendBeacon|axios) \(|\. open \( \S+ ,|\burl :|\. action =)$/;
const BEFORE_EXIT = /\blocation (?:=|\. href =|\. (?:replace|assign) \()$/;

export function constantsIn(words: Word[], given: Constants = new Map()): Constants {
  const constants = new Map(given);
  for (const [at, { type, text, isString }] of words.entries()) {
    const [before, after] = [words[at - 1]?.type, words[at + 1]?.type];
    const isKey =
      after === tokTypes.colon && (before === tokTypes.braceL || before === tokTypes.comma);
    const isNamed = (isString || type === tokTypes.name) && (isKey || after === tokTypes.eq);
    // `location.href` is the page's own address when it is read.
    const value = isNamed && text !== 'href' && valueAt(words, at + 2, constants);
    if (value) constants.set(text, value);
  }
  return constants;
}

/** `given` are the constants that the page's other scripts set. */
export function addressesIn(words: Word[], given?: Constants): Addresses {
  const constants = constantsIn(words, given);
  const after = (lead: RegExp): string[] =>
    words.flatMap((_word, at) => {
      const value = valueAt(words, at, constants);
      const before = value ? words.slice(Math.max(0, at - 5), at).map(({ text }) => text) : [];
      return value && lead.test(before.join(' ')) ? [value] : [];
    });
  return { targets: after(BEFORE_TARGET), exits: after(BEFORE_EXIT) };
}

/** The text that begins here, up to its first unknown piece. */
function valueAt(words: Word[], start: number, constants: Constants): string {
  let [value, at] = ['', start];
  for (let terms = 0; terms < MOST.terms; terms += 1) {
    const { text, end } = termAt(words, at, constants);
    value += text ?? '';
    if (text === undefined || !isJoint(words, end)) break;
    at = end + 1;
  }
  return value.slice(0, MOST.characters);
}

function termAt(words: Word[], at: number, constants: Constants): { text?: string; end: number } {
  const [word, argument] = [words[at], words[at + 2]];
  if (word?.isString) return { text: word.text, end: at + 1 };
  if (word?.text === 'atob' && argument?.isString)
    return { text: Buffer.from(argument.text, 'base64').toString('latin1'), end: at + 4 };
  let last = at;
  while (words[last + 1]?.type === tokTypes.dot && last < at + 2 * MOST.owners) last += 2;
  const name = words[last];
  // A method of a known text, such as `trim`, leaves it much as it was.
  const named = words[last + 1]?.type === tokTypes.parenL && last > at ? words[last - 2] : name;
  return {
    text: named?.type === tokTypes.name ? constants.get(named.text) : undefined,
    end: last + 1,
  };
}

function isJoint(words: Word[], at: number): boolean {
  const joint = words[at];
  return (
    joint?.text === '+' ||
    joint?.type === tokTypes.dollarBraceL ||
    (joint?.type === tokTypes.braceR && words[at + 1]?.type === tokTypes.template)
  );
}
