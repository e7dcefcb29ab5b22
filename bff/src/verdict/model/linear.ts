/** Slots of a weight table that share one value, so that a long text weighs no more than a short. */
export interface Bag {
  slots: ArrayLike<number>;
  value: number;
}

/** Logistic regression on hashed terms, with its weights rounded to bytes. */
export interface Linear {
  bias: number;
  scale: number;
  weights: Int8Array;
}

export function bagOf(slots: number[]): Bag {
  return { slots, value: slots.length > 0 ? 1 / Math.sqrt(slots.length) : 0 };
}

/** What this bag adds to the log-odds. */
export function weigh({ weights, scale }: Linear, { slots, value }: Bag): number {
  let sum = 0;
  for (let at = 0; at < slots.length; at += 1) sum += weights[slots[at] as number] as number;
  return sum * value * scale;
}
