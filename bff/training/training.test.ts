import { bagOf, weigh } from '../src/verdict/model/linear';
import { walkTrees } from '../src/verdict/model/trees';
import { foldOf } from './dataset';
import { fitLinear } from './fit-linear';
import { fitTrees } from './fit-trees';
import { precisionAt, recallAt, recallInterval } from './metrics';
import { parsePages } from './pages';
import { seededRandom } from './random';

const TREES = { trees: 40, depth: 3, rate: 0.3, shrink: 1, lightestLeaf: 0.1, sample: 0.9 };

function rowsLabelledBy(isPhishing) {
  const random = seededRandom(9);
  return Array.from({ length: 600 }, () => [random(), random()]).map((values) => ({
    values,
    margin: 0,
    weight: 1,
    isPhishing: isPhishing(values),
  }));
}

test('every host of a domain falls on the same side of the split', () => {
  const folds = Array.from({ length: 200 }, (_, at) => [
    foldOf(`site${at}.co.uk`),
    foldOf(`a.b.site${at}.co.uk`),
  ]);
  expect(folds.filter(([bare, deep]) => bare !== deep)).toEqual([]);
  expect(new Set(folds.flat())).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('pages that share a domain or a template, however indirectly, share a fold', () => {
  const pages = Array.from({ length: 40 }, (_, at) => [
    { url: new URL(`https://kit${at}.example/`), html: `<title>Kit</title>${'<p>'.repeat(at)}` },
    {
      url: new URL(`https://www.kit${at}.example/`),
      html: '<b>'.repeat(at + 1) + 'abc'.repeat(at),
    },
    { url: new URL(`https://own${at}.example/`), html: '<i>'.repeat(at + 1) },
  ]).flat();
  const foldsOf = (name) =>
    new Set(
      parsePages(pages)
        .filter(({ url }) => url.host.includes(name))
        .map(({ templateFold }) => templateFold),
    );

  expect([foldsOf('kit').size, foldsOf('own').size]).toEqual([1, 5]);
});

test('the interval holds the recall, and narrows with more examples', () => {
  const random = seededRandom(8);
  const rowsOf = (length) =>
    Array.from({ length }, (_, at) => ({
      isPhishing: at % 2 === 1,
      score: random() + (at % 2) / 2,
    }));
  const [few, many] = [rowsOf(100), rowsOf(4000)];
  const [[low, high], [fewLow, fewHigh]] = [recallInterval(many, 0.01), recallInterval(few, 0.01)];

  expect(recallAt(many, 0.01)).toBeGreaterThan(low);
  expect(recallAt(many, 0.01)).toBeLessThan(high);
  expect(high - low).toBeLessThan(fewHigh - fewLow);
});

test('recall counts only rows strictly above the benign percentile', () => {
  const benign = Array.from({ length: 100 }, (_, at) => ({ score: at + 1, isPhishing: false }));
  expect(
    recallAt([...benign, { score: 99, isPhishing: true }, { score: 100, isPhishing: true }], 0.01),
  ).toBe(0.5);
  expect(precisionAt(0.01, 0.99, 0.01)).toBeCloseTo(0.5);
});

test('the linear model learns a term, and the same weights every time', () => {
  const rows = Array.from({ length: 200 }, (_, at) => ({
    bags: [bagOf([at % 2, 2 + (at % 7)])],
    isPhishing: at % 2 === 1,
    weight: 1,
  }));
  const fit = () => fitLinear(rows, { bits: 4, epochs: 3, rate: 0.3, caution: 0.01, dropout: 0.1 });
  expect(weigh(fit(), bagOf([1]))).toBeGreaterThan(1);
  expect(weigh(fit(), bagOf([0]))).toBeLessThan(-1);
  expect(fit()).toEqual(fit());
});

test('trees learn an interaction, and credit the features that made it', () => {
  const trees = fitTrees(
    rowsLabelledBy(([a, b]) => a > 0.5 && b > 0.5),
    TREES,
  );
  const credit = [0, 0];
  expect(walkTrees(trees, [0.9, 0.9], credit)).toBeGreaterThan(2);
  expect(Math.min(...credit)).toBeGreaterThan(1);
  expect(walkTrees(trees, [0.9, 0.1])).toBeLessThan(-2);
});

test('a one-way feature never moves the score the other way', () => {
  const trees = fitTrees(
    rowsLabelledBy(([a]) => a > 0.3 && a < 0.7),
    { ...TREES, directions: [1, 0] },
  );
  const scores = Array.from({ length: 20 }, (_, at) => walkTrees(trees, [at / 20, 0.5]));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores.at(-1)).toBeGreaterThan(scores[0]);
});
