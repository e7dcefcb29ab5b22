import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { addressOf } from '../src/verdict/address';
import {
  readUrl,
  urlMargin,
  urlValues,
  type UrlModel,
  type UrlReading,
} from '../src/verdict/model/url-model';
import { URL_BITS } from '../src/verdict/model/url-terms';
import { subjectOf } from '../src/verdict/subject';
import { FOLDS, type Example } from './dataset';
import { fitFamiliarity } from './fit-familiarity';
import { fitLinear } from './fit-linear';
import { fitTrees, weightInTrees, type TreeRow } from './fit-trees';

const TERMS = { bits: URL_BITS, epochs: 4, rate: 0.3, caution: 0.004, dropout: 0.15 };
const TREES = { trees: 150, depth: 6, rate: 0.1, shrink: 20, lightestLeaf: 5, sample: 0.5 };

type Row = Example & UrlReading & { weight: number };

export interface Folded<Model> {
  /** Trained on everything. */
  model: Model;
  /** For each fold, a model that has not seen it. */
  without: Model[];
}

/** `vocabulary` gives the words of honest pages outside a fold. */
export function fitUrlModel(
  examples: Example[],
  vocabulary: (fold: number | null) => string[],
): Folded<UrlModel> {
  const rows = examples.map((example): Row => {
    const reading = readUrl(subjectOf(addressOf(example.url, BUILT_IN_CATALOGUE), null));
    const bags = reading.bags.map((bag) => ({ ...bag, slots: Int32Array.from(bag.slots) }));
    return { ...example, ...reading, bags, weight: 1 };
  });
  const fitBase = (fold: number | null): Omit<UrlModel, 'trees'> => {
    const seen = rows.filter((row) => row.fold !== fold);
    const names = (isPhishing: boolean): string[] =>
      seen
        .filter((row) => row.isPhishing === isPhishing)
        .flatMap(({ text }) => [text.label, text.subdomain]);
    const pathWords = seen.flatMap(({ isPhishing, text }) =>
      isPhishing ? [] : (text.path.match(/\b[a-z]{3,}\b/g) ?? []),
    );
    return {
      terms: fitLinear(seen, TERMS),
      familiarity: fitFamiliarity(
        [...names(false), ...pathWords, ...vocabulary(fold)],
        names(true),
      ),
    };
  };
  const bases = Array.from({ length: FOLDS }, (_none, fold) => fitBase(fold));

  // The trees must learn from what the first stage says of sites that it has not seen.
  const treeRows = bases.flatMap((base, fold) =>
    rows
      .filter((row) => row.fold === fold)
      .map((row): TreeRow & { fold: number } => {
        const values = urlValues(base, row);
        return {
          values,
          margin: urlMargin(base.terms, values),
          isPhishing: row.isPhishing,
          weight: weightInTrees(row),
          fold,
        };
      }),
  );
  return {
    model: { ...fitBase(null), trees: fitTrees(treeRows, TREES) },
    without: bases.map((base, fold) => ({
      ...base,
      trees: fitTrees(
        treeRows.filter((row) => row.fold !== fold),
        TREES,
      ),
    })),
  };
}
