import { romanised, wordsOf } from '../../brands/words';
import { FILLER, INSTITUTION } from './page-names';

const JOINING = new Set(
  'of the and for de del la le les du des di da do und der van y e'.split(' '),
);
/** Many unrelated organisations have these in their names. */
const COMMON = new Set(
  'credit union federal national state community group trust company international'.split(' '),
);
const AFFIXES =
  /^(?:my|go|the|get|bankwith|bank|online|[ei](?=.{3}))|(?:online|bank|banking|direct|web|net|app)$/g;

/** Whether an organisation of this name could have chosen this label: `valleycu`, `vcu` or `bankatvalley`. */
export function fitsName(label: string, name: string[]): boolean {
  const latin = name.map(romanised);
  return fitsSpelling(label, name) || (latin.join() !== name.join() && fitsSpelling(label, latin));
}

function fitsSpelling(label: string, name: string[]): boolean {
  const letters = wordsOf(label).join('');
  const whole = name.join('');
  if (letters.length < 2) return false;
  if (
    letters.includes(whole) ||
    (letters.length >= 4 && whole.includes(letters)) ||
    name.includes(letters)
  )
    return true;

  const telling = name.filter((word) => !JOINING.has(word));
  const distinctive = telling.filter(
    (word) => !COMMON.has(word) && !FILLER.has(word) && !INSTITUTION.test(word),
  );
  const pieces = [letters, letters.replace(AFFIXES, ''), ...wordsOf(label.replace(/\d/g, ' '))];
  const hasWord = distinctive.some((word) =>
    word.length >= 4
      ? letters.includes(word.slice(0, 5))
      : word.length === 3 && pieces.some((piece) => piece.startsWith(word)),
  );
  return (
    hasWord || [name, telling].some((words) => pieces.some((piece) => abbreviates(piece, words)))
  );
}

/** The text is the starts of these words, in order. With three words or more, something may follow them. */
function abbreviates(text: string, words: string[]): boolean {
  if (words.length < 2) return false;
  let ends = [0];
  for (const [at, word] of words.entries()) {
    ends = [...new Set(ends.flatMap((from) => startsAt(text, from, word)))];
    if (
      ends.length > 0 &&
      (at >= 2 || (at === 1 && ends.some((end) => end === text.length || end >= 4)))
    )
      return true;
  }
  return false;
}

function startsAt(text: string, from: number, word: string): number[] {
  const ends: number[] = [];
  for (
    let length = 1;
    length <= word.length && text[from + length - 1] === word[length - 1];
    length += 1
  )
    ends.push(from + length);
  return ends;
}
