import type { Brand } from './catalogue';
import { keyOf } from './words';

export interface BrandName {
  brand: Brand;
  /** The name's letters and digits, in lower case and without accents. */
  key: string;
  isOrdinary: boolean;
}

export interface Mention extends BrandName {
  /** The words that spell it: from `start`, up to but not including `end`. */
  start: number;
  end: number;
}

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/** Finds brands' names in text. */
export class BrandNames {
  readonly all: BrandName[];
  readonly byKey: ReadonlyMap<string, BrandName>;
  /** Every start of a name, so that a search stops as soon as no name can follow. */
  private readonly starts = new Set<string>();

  constructor(brands: readonly Brand[]) {
    this.all = brands.flatMap((brand) =>
      brand.names.map(({ text, isOrdinary }) => ({
        brand,
        key: keyOf(text),
        isOrdinary,
      })),
    );
    this.byKey = new Map(this.all.map((name) => [name.key, name]));
    for (const { key } of this.all)
      for (let length = 1; length <= key.length; length += 1) this.starts.add(key.slice(0, length));
  }

  /** Each brand that these words name. Where two names begin alike, the longer one wins. */
  mentionsIn(words: string[]): Mention[] {
    const mentions: Mention[] = [];
    for (let start = 0; start < words.length; start += 1) {
      let key = '';
      let longest: Mention | undefined;
      for (let end = start + 1; end <= words.length; end += 1) {
        key += words[end - 1];
        if (!this.starts.has(key)) break;
        const name = this.byKey.get(key);
        // "at t" is AT&T, but "a t t" and "b t" are noise.
        if (name && (end === start + 1 || key.length > end - start))
          longest = { ...name, start, end };
      }
      const word = words[start] ?? '';
      const inside = UNSPACED_SCRIPT.test(word) ? this.inside(word, () => true) : undefined;
      longest ??= inside && { ...inside, start, end: start + 1 };
      if (!longest) continue;
      mentions.push(longest);
      start = longest.end - 1;
    }
    return mentions;
  }

  /** The first name inside a longer word, and the longest of those that begin there. */
  inside(word: string, counts: (name: BrandName) => boolean): BrandName | undefined {
    for (let from = 0; from < word.length; from += 1) {
      let longest: BrandName | undefined;
      for (let to = from + 1; to <= word.length && this.starts.has(word.slice(from, to)); to += 1) {
        const name = this.byKey.get(word.slice(from, to));
        if (name && counts(name)) longest = name;
      }
      if (longest) return longest;
    }
    return undefined;
  }
}
