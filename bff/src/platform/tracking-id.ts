import { randomInt } from 'node:crypto';

const TRIES = 50;

/** Stores a row under a fresh ID: the prefix, the year and six random digits. `insert` gives nothing if it is taken. */
export async function underNewId<Row>(
  prefix: 'PD' | 'AP',
  insert: (id: string) => Promise<Row | undefined>,
): Promise<Row> {
  for (let tried = 0; tried < TRIES; tried += 1) {
    const digits = String(randomInt(1_000_000)).padStart(6, '0');
    const row = await insert(`${prefix}-${new Date().getUTCFullYear()}-${digits}`);
    if (row) return row;
  }
  throw new Error(`This year's ${prefix} IDs are used up.`);
}
