import { transliterate } from 'transliteration';
import unhomoglyph from 'unhomoglyph';

const WORD = /[a-z\d]+|[^\P{L}a-z]+/gu;

/** Lower case and without accents. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

export function wordsOf(text: string): string[] {
  // Scams swap a letter or two of a Latin word for look-alikes, to get past searches for the name.
  const unmixed = plain(text).replace(/[a-z\u0370-\u052f]{2,}/g, (word) =>
    /[a-z]/.test(word) && /[^a-z]/.test(word)
      ? word.replace(/[^a-z]/g, (letter) => unhomoglyph(letter).toLowerCase())
      : word,
  );
  return unmixed.match(WORD) ?? [];
}

/** A word in the Latin letters that a domain would spell it with: "пасека" is "paseka". */
export function romanised(word: string): string {
  return /^[a-z\d]*$/.test(word)
    ? word
    : transliterate(word)
        .toLowerCase()
        .replace(/[^a-z\d]/g, '') || word;
}

/** A name's letters and digits, by which its spellings are compared. */
export function keyOf(name: string): string {
  return wordsOf(name).join('');
}
