import { eachGram, slotOf } from '../src/verdict/model/hashing';
import { bagOf, weigh, type Bag } from '../src/verdict/model/linear';
import { FOLDS, type Example } from './dataset';
import { fitLinear } from './fit-linear';
import type { Scored } from './metrics';
import type { PageExample } from './pages';

const OPTIONS = { bits: 20, epochs: 4, rate: 0.5, caution: 0.01, dropout: 0 };

/** What the detector must beat: logistic regression on the character n-grams of the URL, and of any page's text. */
export function scoreByBaseline(examples: (Example & Partial<PageExample>)[]): Scored[] {
  const rows = examples.map(({ url, page, isPhishing, fold, templateFold = fold }) => ({
    bags: [
      gramsOf(`^${url.hostname}${url.pathname}${url.search}`.slice(0, 200), 0),
      gramsOf(page ? `${page.title} ${page.text}`.slice(0, 2000).toLowerCase() : '', 1),
    ],
    isPhishing,
    weight: 1,
    fold: templateFold,
  }));
  return Array.from({ length: FOLDS }, (_none, unseen) => {
    const model = fitLinear(
      rows.filter(({ fold }) => fold !== unseen),
      OPTIONS,
    );
    return rows
      .filter(({ fold }) => fold === unseen)
      .map(({ bags, isPhishing }) => ({
        isPhishing,
        score: bags.reduce((sum, bag) => sum + weigh(model, bag), model.bias),
      }));
  }).flat();
}

function gramsOf(text: string, seed: number): Bag {
  const slots: number[] = [];
  eachGram(text, 3, 5, seed, (hash) => slots.push(slotOf(hash, OPTIONS.bits)));
  return bagOf(slots);
}
