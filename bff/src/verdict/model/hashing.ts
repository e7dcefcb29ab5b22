/** FNV-1a, one character at a time, so that every n-gram at a position costs one step. */
export function extend(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashOf(text: string, seed: number): number {
  let hash = extend(0x811c9dc5, seed);
  for (let at = 0; at < text.length; at += 1) hash = extend(hash, text.charCodeAt(at));
  return hash;
}

/** A hash's place in a table of `2 ** bits`. */
export function slotOf(hash: number, bits: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - bits);
}

export function eachGram(
  text: string,
  shortest: number,
  longest: number,
  seed: number,
  visit: (hash: number, length: number) => void,
): void {
  const start = extend(0x811c9dc5, seed);
  for (let from = 0; from + shortest <= text.length; from += 1) {
    let hash = start;
    for (let length = 1; length <= longest && from + length <= text.length; length += 1) {
      hash = extend(hash, text.charCodeAt(from + length - 1));
      if (length >= shortest) visit(hash, length);
    }
  }
}
