/** Each shift pushes older characters out of the 32-bit hash, which so covers only the last six. */
const SHIFT = 6;
const GRAM_CHARS = 6;
const SPREAD = 0x9e3779b1;
const SLOT_BITS = { least: 10, most: 24 };

/**
 * A Bloom filter of the runs of six characters in some texts. One pass over a page builds it, and it then rules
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

  /** False only if none of the texts contains it. */
  mayContain(value: string): boolean {
    const { slots, unusedBits } = this;
    for (let at = 0, hash = 0; at < value.length; at += 1) {
      hash = (hash << SHIFT) ^ value.charCodeAt(at);
      const slot = Math.imul(hash, SPREAD) >>> unusedBits;
      if (at >= GRAM_CHARS - 1 && !((slots[slot >>> 5] as number) & (1 << slot))) return false;
    }
    return true;
  }

  private add(text: string): void {
    const { slots, unusedBits } = this;
    for (let at = 0, hash = 0; at < text.length; at += 1) {
      hash = (hash << SHIFT) ^ text.charCodeAt(at);
      const slot = Math.imul(hash, SPREAD) >>> unusedBits;
      (slots[slot >>> 5] as number) |= 1 << slot;
    }
  }
}
