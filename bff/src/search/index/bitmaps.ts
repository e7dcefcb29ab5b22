// Scan IDs are cut into blocks. A row of `search_terms` tells which scans of one block have one term.

/** As many as the column `bits` has. */
export const BLOCK_SIZE = 8192;
/** A row with more scans than this holds a bitmap instead of their slots. */
export const MOST_SLOTS = 8;

export const NO_BITS = `0::bit(${BLOCK_SIZE})`;

export function bitsOfSlots(slots: string): string {
  return `(select bit_or(set_bit(${NO_BITS}, slot, 1)) from unnest(${slots}) slot)`;
}

/** SQL for the bitmap of a row of `search_terms`, however it is stored. */
export function bitsOfRow(row: string): string {
  return `coalesce(${row}.bits, ${bitsOfSlots(`${row}.slots`)})`;
}

/** The IDs in a block's bitmap as `varbit_send` writes it, highest first. */
export function* idsIn(block: number, sent: Buffer | null): Generator<number> {
  const bytes = sent?.subarray(4) ?? [];
  for (let at = bytes.length - 1; at >= 0; at -= 1) {
    for (let byte = bytes[at] as number, bit = 7; byte > 0; byte >>= 1, bit -= 1)
      if (byte & 1) yield block * BLOCK_SIZE + at * 8 + bit;
  }
}
