import { rejoinLinks } from '@phishdown/contract';
import { shownText } from '../links/shown-text';
import { isLoneLink, linkWordsIn, withWholeWords } from '../links/words';
import type { Part } from '../part';

/** Mail programs wrap lines between these columns. */
const WRAPPED_LINE = { shortest: 60, longest: 80 };
const SAMPLE_LINES = 200;
const LONGEST_QUOTE = 60;

/** Whether most lines are a link and nothing else. */
export function isList(lines: string[]): boolean {
  const sample = lines.filter((line) => /^\s*[^\s#]/.test(line)).slice(0, SAMPLE_LINES);
  const links = sample.filter((line) => isLoneLink(withWholeWords(line.trim())));
  return links.length > sample.length / 2;
}

/** Reads links that stand one on a line, and names each line that has none. */
export function readList(lines: string[], part: Part): void {
  let hasBegun = false;
  for (let index = 0; index < lines.length; index++) {
    const place = part.place(`line ${index + 1}`);
    let entry = lines[index]?.trim() ?? '';
    if (entry === '' || entry.startsWith('#')) continue;
    let last = index;
    while (last - index < SAMPLE_LINES && goesOn(lines[last] ?? '', lines[last + 1] ?? '')) last++;
    if (last > index) entry = rejoinLinks(lines.slice(index, last + 1).join('\n'));
    index = last;

    const links = linkWordsIn(withWholeWords(entry));
    for (const { written } of links) part.findings.links.add({ written, place });
    // What comes before the first link is a heading.
    if (links.length === 0 && hasBegun)
      part.findings.note(`There is no link in ${place}: "${shownText(entry, LONGEST_QUOTE)}".`);
    hasBegun ||= links.length > 0;
  }
}

function goesOn({ length }: string, next: string): boolean {
  const isFull = length >= WRAPPED_LINE.shortest && length <= WRAPPED_LINE.longest;
  if (!isFull || !/^\S+$/.test(next) || !/[/?=&%\d]/.test(next)) return false;
  return !/^(?:[a-z]+:|\W?h[tx]{2}p)/i.test(next) && (!isLoneLink(next) || /^[^/]*[%&]/.test(next));
}
