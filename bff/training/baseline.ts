import { eachGram, slotOf } from '../src/verdict/model/hashing';
import { bagOf, weigh, type Bag } from '../src/verdict/model/linear';
import type { Example } from './dataset';
import { fitLinear } from './fit-linear';

const BITS = 20;

/** What the detector must beat: logistic regression on the URL's character n-grams. */
export function fitBaseline(examples: Example[]): (url: URL) => number {
  const rows = examples.map(({ url, isPhishing }) => ({
    bags: [gramsOf(url)],
    isPhishing,
    weight: 1,
  }));
  const model = fitLinear(rows, { bits: BITS, epochs: 4, rate: 0.5, caution: 0.01, dropout: 0 });
  return (url) => weigh(model, gramsOf(url));
}

function gramsOf({ hostname, pathname, search }: URL): Bag {
  const slots: number[] = [];
  eachGram(`^${hostname}${pathname}${search}`.slice(0, 200), 3, 5, 0, (hash) =>
    slots.push(slotOf(hash, BITS)),
  );
  return bagOf(slots);
}
