import { isIPv4 } from 'node:net';
import { rejoinLinks } from '@phishdown/contract';
import { NEARBY_CHARACTERS, sentenceAround } from '../links/sentence';
import { linkWordsIn, withWholeWords } from '../links/words';
import { withoutHeaderLines } from '../mail/headers';
import type { Part } from '../part';

/** `rejoinLinks` is made for short messages, so it gets a long one in pieces. */
const PIECE = { usualLines: 50, mostLines: 400, mostCharacters: 32_000 };

const MAY_BE_VERSION = 'It is a number in a sentence, which may be a version and not an address.';

export interface ProseOptions {
  /** If the text is the plain copy of a message in HTML: the addresses there that are no links. */
  nonLinks?: Set<string>;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Reads running text, whose links may be defanged or broken over lines. */
export function readProse(
  text: string,
  place: string,
  part: Part,
  { nonLinks }: ProseOptions = {},
): void {
  for (const piece of piecesOf(withoutHeaderLines(linesOf(text)))) {
    let lineAbove = '';
    for (const line of withWholeWords(rejoinLinks(piece)).split('\n')) {
      const links = linkWordsIn(line);
      const isAmongWords = /\p{L}/u.test(line);
      links.forEach(({ written, start, end }, index) => {
        if (nonLinks?.has(written)) return;
        const previous = links[index - 1];
        const before = line.slice(previous?.end ?? 0, start);
        const after = index === links.length - 1 && !before.endsWith('<') ? line.slice(end) : '';
        const standsAlone = !previous && !/\p{L}/u.test(before + after);
        part.findings.links.add({
          written,
          place,
          // Mail programs write a link whose text is an address as `text <link>`.
          text: /^ ?<$/.test(before) ? previous?.written : markdownLabel(line, start),
          beside: sentenceAround(standsAlone ? lineAbove : before, after),
          whyNotSelected: isIPv4(written) && isAmongWords ? MAY_BE_VERSION : undefined,
          isInCopy: nonLinks !== undefined,
        });
      });
      lineAbove = links.length > 0 ? '' : line.slice(-NEARBY_CHARACTERS);
    }
  }
}

/** The `text` of `[text](link)`. */
function markdownLabel(line: string, linkStart: number): string | undefined {
  if (!line.startsWith('](', linkStart - 1)) return undefined;
  const before = line.slice(Math.max(0, linkStart - NEARBY_CHARACTERS), linkStart - 1);
  return before.slice(before.lastIndexOf('[') + 1);
}

function* piecesOf(lines: string[]): Generator<string> {
  let piece: string[] = [];
  let characters = 0;
  for (const line of lines) {
    piece.push(line);
    characters += line.length;
    const isFull = piece.length >= PIECE.mostLines || characters >= PIECE.mostCharacters;
    // No link goes on past a line that ends in an ordinary word.
    const mayEnd = piece.length >= PIECE.usualLines && /^$|\s\p{L}+$/u.test(line.slice(-40));
    if (!isFull && !mayEnd) continue;
    yield piece.join('\n');
    piece = [];
    characters = 0;
  }
  yield piece.join('\n');
}
