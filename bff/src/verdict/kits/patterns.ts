// The `re` modifier. RE2 takes linear time, whatever the pattern and the text.
import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { BadRule } from './bad-rule';

const MAX_CHARS = 1000;
const MAX_INSTRUCTIONS = 5000;

const idle = new LRUCache<string, RE2JS>({ max: 200 });

/** Throws `BadRule`. */
export function checkPattern(source: string): void {
  if (source.length > MAX_CHARS)
    throw new BadRule(`A regular expression is longer than ${MAX_CHARS} characters.`);
  if (compile(source).programSize() > MAX_INSTRUCTIONS)
    throw new BadRule('A regular expression repeats too much.');
}

function compile(source: string): RE2JS {
  try {
    return RE2JS.compile(source);
  } catch (cause) {
    throw new BadRule(`A regular expression is not valid RE2: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export function findPattern(source: string, text: string): { offset: number; text: string } | null {
  const pattern = idle.get(source) ?? compile(source);
  // A search that is stopped halfway may leave the pattern's own caches broken, so it is then not used again.
  idle.delete(source);
  // `test` is much faster than `find`, and nearly always says no.
  const matcher = pattern.test(text) ? pattern.matcher(text) : null;
  const found = matcher?.find() ? { offset: matcher.start(), text: matcher.group() ?? '' } : null;
  idle.set(source, pattern);
  return found;
}
