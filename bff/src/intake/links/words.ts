import { isIPv4 } from 'node:net';
import { DEFANGED_DOT, linkOf, MAX_URL_LENGTH } from '@phishdown/contract';
import { parse } from 'tldts';

export interface LinkWord {
  written: string;
  start: number;
  end: number;
}

const WORD = /[^\s<>"“”„«»。，、（）「」【】]+/g;
/** Where one word holds two things: Markdown's `[text](link)`, or links with only a comma between them. */
const JOINT = /(?<=\])(?=\()|(?<=[,;|]'?)(?='?h[tx]{2}ps?:)/i;
const SCHEME = /^h[tx*]{2}p(?:s|\[s\])?(?:\[?:|\/\/)/i;
const DELIMITER_BEFORE_PATH = /^(?:[a-z]{4,5}:\/\/)?[^/?#,;|@]+[,;|][^@]*$/i;
const TEST_ENDINGS = /\.(?:test|example)$/i;
/** These top-level domains are far more often the endings of file names. */
const FILE_ENDING = /\.(?:zip|mov)$/i;
const FILE_ENDING_IN_PROSE = /\.(?:md|py|sh|ps|rs|so|one|pub|cab|java)$/i;
/** As in "See you.It is late". */
const MISSING_SPACE = /\.\p{Lu}\p{Ll}+$/u;
/** What the quotation marks of another encoding decode to. */
const UNDECODED_QUOTES = /(?<!\S)\uFFFD([^\s\uFFFD]+)\uFFFD/g;

/** Closes up `evil [.] example`, so that it is one word. */
export function withWholeWords(text: string): string {
  return text.replace(DEFANGED_DOT, '$1$2$3').replace(UNDECODED_QUOTES, '"$1"');
}

/** The links among the words of a text that has been through `withWholeWords`. */
export function linkWordsIn(text: string): LinkWord[] {
  const found: LinkWord[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!/\.|dot|\/\//i.test(word)) continue;
    const isAlone = word.length === text.length;
    // Slack writes a link as <address|label>.
    const pieces = text[index - 1] === '<' ? word.split('|', 1) : word.split(JOINT);
    let start = index;
    for (const piece of pieces) {
      for (const field of DELIMITER_BEFORE_PATH.test(piece) ? piece.split(/[,;|]/) : [piece]) {
        const written = linkIn(field, isAlone);
        if (written) found.push({ written, start, end: start + piece.length });
      }
      start += piece.length;
    }
  }
  return found;
}

/** Whether this line or cell is one link and nothing else. */
export function isLoneLink(text: string): boolean {
  return !/\s/.test(text) && linkWordsIn(text).length > 0;
}

function linkIn(word: string, isAlone: boolean): string | null {
  // Enough is kept of an overlong link for it to be refused as one.
  const link = linkOf(word.slice(0, 2 * MAX_URL_LENGTH));
  if (!link) return null;
  if (SCHEME.test(link)) return /\/\/$|:$/.test(link) ? null : link;
  return isAddress(link, isAlone) ? link : null;
}

/** Tells a site that is written with no scheme from a file name, a number or a slip in typing. */
function isAddress(link: string, isAlone: boolean): boolean {
  const refanged = link.replace(DEFANGED_DOT, '.');
  const [authority = ''] = refanged.split(/[:/?#]/, 1);
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  if (isIPv4(host)) return true;
  if (!parse(host, { validateHostname: false }).isIcann && !TEST_ENDINGS.test(host)) return false;
  if (refanged !== link || authority !== link || /^www\./i.test(host)) return true;
  if (FILE_ENDING.test(host)) return false;
  return isAlone || !(FILE_ENDING_IN_PROSE.test(host) || MISSING_SPACE.test(host));
}
