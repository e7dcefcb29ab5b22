import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';

import { addressOpinion } from '../src/verdict/model/consult';
import {
  PAGE_DIRECTIONS,
  pageMargin,
  pageValues,
  readContent,
  type PageModel,
  type PageReading,
} from '../src/verdict/model/page-model';
import { PAGE_BITS } from '../src/verdict/model/page-terms';
import type { UrlModel } from '../src/verdict/model/url-model';
import { runRules } from '../src/verdict/run-rules';
import { FOLDS } from './dataset';
import { fitLinear } from './fit-linear';
import { fitTrees, weightInTrees } from './fit-trees';
import type { Folded } from './fit-url-model';
import type { PageExample } from './pages';

const TERMS = { bits: PAGE_BITS, epochs: 12, rate: 0.3, caution: 0.002, dropout: 0.6 };
const TREES = {
  trees: 200,
  depth: 3,
  rate: 0.06,
  shrink: 10,
  lightestLeaf: 3,
  sample: 0.6,
  directions: PAGE_DIRECTIONS,
};

type Row = PageExample & PageReading & { urlLogit: number };

export function fitPageModel(examples: PageExample[], urlModels: UrlModel[]): Folded<PageModel> {
  const rows = examples.flatMap((example): Row[] => {
    const { subject, ruleScore } = runRules(example.url, example.page, BUILT_IN_CATALOGUE);
    const { page, references } = subject;
    // The model is never asked about a trusted brand's own site.
    if (!page || !references) return [];
    const urlLogit = addressOpinion(urlModels[example.fold] as UrlModel, subject).logit;
    const reading = readContent({ ...subject, page, references, ruleScore });
    return [{ ...example, ...reading, urlLogit, fold: example.templateFold }];
  });
  const fitTerms = (fold: number | null): PageModel['terms'] =>
    fitLinear(
      rows.filter((row) => row.fold !== fold),
      TERMS,
    );
  const terms = Array.from({ length: FOLDS }, (_none, fold) => fitTerms(fold));

  const treeRows = terms.flatMap((unseen, fold) =>
    rows
      .filter((row) => row.fold === fold)
      .map((row) => {
        const values = pageValues(unseen, row, row.urlLogit);
        return { ...row, weight: weightInTrees(row), values, margin: pageMargin(values) };
      }),
  );
  return {
    model: { terms: fitTerms(null), trees: fitTrees(treeRows, TREES) },
    without: terms.map((unseen, fold) => ({
      terms: unseen,
      trees: fitTrees(
        treeRows.filter((row) => row.fold !== fold),
        TREES,
      ),
    })),
  };
}
