import { extend, slotOf } from '../src/verdict/model/hashing';

/** Numbers from 0 up to 1, the same on every run. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => slotOf(extend(slotOf(extend(seed, (count += 1)), 31), count), 30) / 2 ** 30;
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
