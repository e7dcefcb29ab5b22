/** Each shift pushes older characters out of the 32-bit hash, which so covers only the last six. */
const SHIFT = 6;
const GRAM_CHARS = 6;
const SPREAD = 0x9e3779b1;
const SLOT_BITS = { least: 10, most: 24 };

/**
 * A Bloom filter of every second run of six characters in some texts. One pass over a page builds it, and it then rules
 * out nearly all of the rules' strings, each of which would otherwise cost a pass of its own.
 */
export class GramFilter {
  private readonly slots: Int32Array;
  private readonly unusedBits: number;

  constructor(texts: string[]) {
    const chars = texts.reduce((sum, { length }) => sum + length, 0);
    const bits = Math.min(SLOT_BITS.most, Math.max(SLOT_BITS.least, 34 - Math.clz32(chars)));
    this.unusedBits = 32 - bits;
    this.slots = new Int32Array(2 ** (bits - 5));
    for (const text of texts) this.add(text);
  }

  /** False only if none of the texts contains it. It may stand at an even or at an odd place. */
  mayContain(value: string): boolean {
    return this.hasRuns(value, 0) || this.hasRuns(value, 1);
  }

  private hasRuns(value: string, start: number): boolean {
    const { slots, unusedBits } = this;
    for (let at = start + 1, hash = 0; at < value.length; at += 2) {
      const pair = ((value.charCodeAt(at - 1) & 0xff) << SHIFT) ^ (value.charCodeAt(at) & 0xff);
      hash = (hash << (2 * SHIFT)) ^ pair;
      const slot = Math.imul(hash, SPREAD) >>> unusedBits;
      const isWholeRun = at - start >= GRAM_CHARS - 1;
      if (isWholeRun && !((slots[slot >>> 5] as number) & (1 << slot))) return false;
    }
    return true;
  }

  private add(text: string): void {
    const { slots, unusedBits } = this;
    // Bytes are much faster to read than a string. This keeps each character's low byte, which is enough.
    const bytes = Buffer.from(text, 'latin1');
    for (let at = 1, hash = 0; at < bytes.length; at += 2) {
      const pair = ((bytes[at - 1] as number) << SHIFT) ^ (bytes[at] as number);
      hash = (hash << (2 * SHIFT)) ^ pair;
      const slot = Math.imul(hash, SPREAD) >>> unusedBits;
      (slots[slot >>> 5] as number) |= 1 << slot;
    }
  }
}
