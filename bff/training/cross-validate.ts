import { BUILT_IN_CATALOGUE } from '../src/brands/built-in';
import { consult } from '../src/verdict/model/consult';
import type { Model } from '../src/verdict/model/model';
import type { RuleHit } from '../src/verdict/rule';
import { runRules, withModel, type RuleResult } from '../src/verdict/run-rules';
import { tally } from '../src/verdict/tally';
import { scoreCurve } from './calibrate';
import type { Example } from './dataset';
import { fitPageModel } from './fit-page-model';
import { fitUrlModel, type Folded } from './fit-url-model';
import { honestVariants } from './honest-variants';
import { linkedUrls } from './linked-urls';
import type { PageExample } from './pages';
import { writtenPages } from './written-pages';

type AnyExample = Example & Partial<PageExample>;
export type Judged<Of> = Of & { score: number; hits: RuleHit[] };

export interface CrossValidation {
  /** Trained on every example. */
  model: Model;
  /** Each is scored by models that saw neither its domain nor, for a page, its template. */
  urls: Judged<Example>[];
  pages: Judged<PageExample>[];
}

export function fitUrls(urls: Example[], pages: PageExample[]): Folded<Model['url']> {
  console.error(`Fitting the URL model to ${urls.length} addresses, which takes some minutes…`);
  return fitUrlModel([...urls, ...linkedUrls(pages)], (unseen) =>
    pages.flatMap(({ isPhishing, fold, page }) =>
      isPhishing || fold === unseen
        ? []
        : (page.text.toLowerCase().match(/\b[a-z]{3,20}\b/g) ?? []),
    ),
  );
}

export function crossValidate(
  urls: Example[],
  pages: PageExample[],
  url: Folded<Model['url']>,
): CrossValidation {
  console.error(`Fitting the page model to ${pages.length} pages…`);
  const page = fitPageModel(
    [...pages, ...honestVariants(pages, urls), ...writtenPages(urls)],
    url.without,
  );

  const unseenBy = ({ fold, templateFold = fold }: AnyExample): Omit<Model, 'curves'> => ({
    url: url.without[fold] ?? url.model,
    page: page.without[templateFold] ?? page.model,
  });
  const rulesOn = (example: AnyExample): RuleResult =>
    runRules(example.url, example.page ?? null, BUILT_IN_CATALOGUE);
  const honestLogits = (examples: AnyExample[]): number[] =>
    examples
      .filter(({ isPhishing }) => !isPhishing)
      .map((example) => {
        const { subject, ruleScore } = rulesOn(example);
        if (subject.address.owners.length > 0) return -Infinity;
        const opinions = consult(unseenBy(example), subject, ruleScore);
        return (opinions.page ?? opinions.url).logit;
      });
  const curves = {
    url: scoreCurve('url', honestLogits(urls)),
    page: scoreCurve('page', honestLogits(pages)),
  };

  function judge<Of extends AnyExample>(example: Of): Judged<Of> {
    const hits = withModel({ ...unseenBy(example), curves }, rulesOn(example));
    return { ...example, hits, score: tally(hits).score };
  }
  return {
    model: { url: url.model, page: page.model, curves },
    urls: urls.map(judge),
    pages: pages.map(judge),
  };
}
