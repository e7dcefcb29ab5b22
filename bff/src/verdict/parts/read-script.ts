// What a script does, without the names and strings that a kit changes from copy to copy.
import { tokenizer, tokTypes, type Token } from 'acorn';

export interface ScriptReading {
  /** Its tokens. Every string is one and the same, and so is every number and every name that it chose. */
  shape: string[];
  /** Where it sends data, as written. */
  targets: string[];
  /** Where it sends the visitor, as written. */
  exits: string[];
  /** How many of the habits of kits it has. */
  habits: number;
  /** It says that it is a library. A kit may say so too. */
  isLibrary: boolean;
}

/** A longer script is a library or a site's bundle. */
const LONGEST = 50_000;
const LIBRARY = /\/\*!|@license|@preserve|sourceMappingURL|\bdefine\.amd\b|webpack(?:Jsonp|Chunk)/;
const SENDS = /\bfetch\b|XMLHttpRequest|\.(?:ajax|post|sendBeacon)\b|\baxios\b|emailjs/;
const READS_FIELDS = /\.val(?:ue\b|\s*\()|FormData|\.serialize/;
const NAMES_SECRET = /pass(?!ive)|pwd|cv[vc]|phrase/i;
const ON_SUBMIT = /submit|click/i;
/** A site's script for these forms is on its login page too. */
const OTHER_FORM = /contact|newsletter|subscri|comment|[ei]nquir|feedback/i;
const BUILT_IN =
  /^(?:document|window|location|navigator|fetch|XMLHttpRequest|FormData|URLSearchParams|JSON|atob|btoa|setTimeout|alert|(?:en|de)codeURIComponent|async|await)$/;
const BEFORE_TARGET =
  /(?:\b(?:fetch|post|ajax|sendBeacon|axios) \(|\. open \( \S+ ,|\burl :|\. action =)$/;
const BEFORE_EXIT = /\blocation (?:=|\. href =|\. (?:replace|assign) \()$/;
const HABITS = [
  // It fills in the victim's address from the link.
  /location\s*\.\s*hash[^]{0,1500}["'`]@["'`]/,
  // It looks up the victim's network address, to send along.
  /ipify\.org|ipinfo\.io|ipapi\.co|ip-api\.com|geoplugin\.net|db-ip\.com/,
  // It counts the tries, so as to refuse the first and get the password twice.
  /(?:\b(\w{1,30})\s*(?:\+\+(?! \))|\+=\s*1|=\s*\1\s*\+\s*1)[^]{0,3000}\bif\s*\(\s*\1|\bif\s*\(\s*\+\+\w+)\s*(?:>=?|===?|<=?)\s*[1-3]\s*\)/,
];

/** Null unless it reads a form and sends it somewhere. */
export function readCollector(code: string): ScriptReading | null {
  if (code.length > LONGEST || !SENDS.test(code)) return null;
  const tokens = tokensOf(code);
  const bare = tokens.map(({ text, isString }) => (isString ? `"${text}"` : text)).join('');
  const isForLogin = NAMES_SECRET.test(bare) || (ON_SUBMIT.test(bare) && !OTHER_FORM.test(bare));
  if (!isForLogin || !SENDS.test(bare) || !READS_FIELDS.test(bare)) return null;
  const spaced = tokens.map(({ text, isString }) => (isString ? `"${text}"` : text)).join(' ');
  return {
    shape: tokens.map(shapeOf),
    ...addressesIn(tokens),
    habits: HABITS.filter((habit) => habit.test(spaced)).length,
    isLibrary: LIBRARY.test(code),
  };
}

interface Word {
  text: string;
  isString: boolean;
  type: Token['type'];
}

const UNWRITTEN = [tokTypes.semi, tokTypes.backQuote];

function tokensOf(code: string): Word[] {
  const words: Word[] = [];
  try {
    for (const token of tokenizer(code, { ecmaVersion: 'latest' })) {
      const { type, start, end, value } = token as Token & { value?: string };
      const isString = type === tokTypes.string || type === tokTypes.template;
      if (!UNWRITTEN.includes(type))
        words.push({ type, isString, text: isString ? (value ?? '') : code.slice(start, end) });
    }
  } catch {
    // What came before the fault is all that can be read.
  }
  return words;
}

function shapeOf({ type, text, isString }: Word, at: number, all: Word[]): string {
  if (isString) return 'string';
  if (type === tokTypes.num || type === tokTypes.regexp) return type.label;
  if (/^(?:var|let|const)$/.test(text)) return 'var';
  const isChosen = type === tokTypes.name && all[at - 1]?.text !== '.' && !BUILT_IN.test(text);
  return isChosen ? 'name' : text;
}

/** Follows an address through one variable, and through Base64. */
function addressesIn(words: Word[]): Pick<ScriptReading, 'targets' | 'exits'> {
  const variables = new Map<string, string>();
  const valueAt = (at: number): string | undefined => {
    const [word, , argument] = words.slice(at, at + 3);
    if (word?.isString) return word.text;
    if (word?.text === 'atob' && argument?.isString)
      return Buffer.from(argument.text, 'base64').toString('latin1');
    return word && variables.get(word.text);
  };
  for (const [at, { type, text }] of words.entries()) {
    const value = type === tokTypes.name && words[at + 1]?.text === '=' && valueAt(at + 2);
    if (value) variables.set(text, value);
  }
  const after = (lead: RegExp): string[] =>
    words.flatMap((_word, at) => {
      const value = valueAt(at);
      const before = value ? words.slice(Math.max(0, at - 5), at).map(({ text }) => text) : [];
      return value && lead.test(before.join(' ')) ? [value] : [];
    });
  return { targets: after(BEFORE_TARGET), exits: after(BEFORE_EXIT) };
}
