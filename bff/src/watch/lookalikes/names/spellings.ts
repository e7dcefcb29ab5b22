import { domainToUnicode } from 'node:url';
import unhomoglyph from 'unhomoglyph';
import { plain } from '../../../brands/words';
import { ACCENTED, CYRILLIC } from './alphabet';

const LATIN_OF = new Map(
  [...Object.entries(CYRILLIC), ...Object.entries(ACCENTED)].flatMap(([latin, twins]) =>
    [...twins].map((twin) => [twin, latin] as const),
  ),
);

const SHAPES: Record<string, string> = {
  0: 'o',
  1: 'l',
  i: 'l',
  3: 'e',
  5: 's',
  q: 'g',
  m: 'nn',
  r: 'n',
  w: 'vv',
  d: 'cl',
};

/** Labels with each foreign letter turned into the Latin one that it resembles. */
export function latinOf(labels: string): string {
  const text = labels.includes('xn--') ? domainToUnicode(labels) || labels : labels;
  return text.replace(
    /\P{ASCII}/gu,
    (letter) => LATIN_OF.get(letter) ?? unhomoglyph(plain(letter)).toLowerCase(),
  );
}

/** The same for Latin texts that a hurried reader confuses, such as `modern` and `rn0dern`. */
export function shapeOf(latin: string): string {
  return latin.replace(/[0135iqmrwd]/g, (letter) => SHAPES[letter] ?? letter);
}

/** Whether one insertion, omission, replacement or swap of neighbours turns one into the other. */
export function isOneSlipFrom(text: string, key: string): boolean {
  let at = 0;
  while (at < text.length && text[at] === key[at]) at += 1;
  const restsMatch = (inText: number, inKey: number): boolean =>
    text.slice(at + inText) === key.slice(at + inKey);
  const isSwap = text[at] === key[at + 1] && text[at + 1] === key[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
