// What a script does, without the names and strings that a kit changes from copy to copy.
import { tokTypes } from 'acorn';
import type { PageContent } from '../../capture/page/types';
import { addressesIn, constantsIn, type Addresses, type Constants } from './script-addresses';
import { tokensOf, type Word } from './script-words';

export interface ScriptReading extends Addresses {
  /** Its tokens. Every string is one and the same, and so is every number and every name that it chose. */
  shape: string[];
  /** How many of the habits of kits it has. */
  habits: number;
  /** It says that it is a library. A kit may say so too. */
  isLibrary: boolean;
}

/** A longer script is a library or a site's bundle. */
const LONGEST = 50_000;
/** A kit may keep its settings in a short script of their own. Shorter names are a minifier's. */
const SETTINGS = { longest: 2000, mostScripts: 20, shortestName: 3 };
const MOST_TESTS = 20;
const LIBRARY = /\/\*!|@license|@preserve|sourceMappingURL|\bdefine\.amd\b|webpack(?:Jsonp|Chunk)/;
const SENDS = /\bfetch\b|XMLHttpRequest|\.(?:ajax|post|sendBeacon)\b|\baxios\b|emailjs/;
const READS_FIELDS = /\.val(?:ue\b|\s*\()|FormData|\.serialize/;
const NAMES_SECRET = /pass(?!ive)|pwd|cv[vc]|phrase/i;
const ON_SUBMIT = /submit|click/i;
/** A site's script for these forms is on its login page too. */
const OTHER_FORM = /contact|newsletter|subscri|comment|[ei]nquir|feedback/i;
const BUILT_IN =
  /^(?:document|window|location|navigator|fetch|XMLHttpRequest|FormData|URLSearchParams|JSON|atob|btoa|setTimeout|alert|(?:en|de)codeURIComponent|async|await)$/;
const ADDRESS_LOOK_UP = /ipify\.org|ipinfo\.io|ipapi\.co|ip-api\.com|geoplugin\.net|db-ip\.com/;
/** Each is given the script's tokens, with a space between them. */
const HABITS: ((code: string) => boolean)[] = [
  // It fills in the victim's e-mail address from the link.
  (code) => code.includes('location.hash') && code.includes('"@"'),
  // It looks up the victim's network address, to send along.
  (code) => ADDRESS_LOOK_UP.test(code),
  countsTries,
];

/** A kit refuses the first try, so as to get the password twice. */
function countsTries(code: string): boolean {
  const tests = [...code.matchAll(/if \( (\+\+ )?([\w.$]{1,40}) [<>=]{1,3} [1-3] \)/g)];
  return tests.slice(0, MOST_TESTS).some(
    ([, isRaised, name = '']) =>
      isRaised !== undefined ||
      // A loop's counter is raised just before a bracket.
      [`${name} += 1`, `${name} = ${name} + 1`, `${name} ++`].some((step) =>
        code.replaceAll('++ )', ')').includes(` ${step} `),
      ),
  );
}

/** The scripts of a page and its frames that read a form and send it somewhere. */
export function collectorsOn(page: PageContent): ScriptReading[] {
  return [page, ...page.frames].flatMap(({ script, scriptSpans, externalScripts }) => {
    const scripts = [
      ...scriptSpans.map(([start, end]) => script.slice(start, end)),
      ...externalScripts,
    ];
    const settings = settingsIn(scripts);
    return scripts.flatMap((code) => readCollector(code, settings) ?? []);
  });
}

function settingsIn(scripts: string[]): Constants {
  return new Map(
    scripts
      .filter((code) => code.length <= SETTINGS.longest)
      .slice(0, SETTINGS.mostScripts)
      .flatMap((code) => [...constantsIn(tokensOf(code))])
      .filter(([name]) => name.length >= SETTINGS.shortestName),
  );
}

/** Null unless it reads a form and sends it somewhere. */
export function readCollector(code: string, settings?: Constants): ScriptReading | null {
  if (code.length > LONGEST || !SENDS.test(code)) return null;
  const tokens = tokensOf(code);
  const written = tokens.map(({ text, isString }) => (isString ? `"${text}"` : text));
  const bare = written.join(' ').replaceAll(' . ', '.');
  const isForLogin = NAMES_SECRET.test(bare) || (ON_SUBMIT.test(bare) && !OTHER_FORM.test(bare));
  if (!isForLogin || !SENDS.test(bare) || !READS_FIELDS.test(bare)) return null;
  return {
    shape: tokens.map(shapeOf),
    ...addressesIn(tokens, settings),
    habits: HABITS.filter((habit) => habit(bare)).length,
    isLibrary: LIBRARY.test(code),
  };
}

function shapeOf({ type, text, isString }: Word, at: number, all: Word[]): string {
  if (isString) return 'string';
  if (type === tokTypes.num || type === tokTypes.regexp) return type.label;
  if (/^(?:var|let|const)$/.test(text)) return 'var';
  const isChosen = type === tokTypes.name && all[at - 1]?.text !== '.' && !BUILT_IN.test(text);
  return isChosen ? 'name' : text;
}
