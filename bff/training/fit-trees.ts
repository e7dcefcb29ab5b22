import { NODE_SIZE, walkTrees, type Tree } from '../src/verdict/model/trees';
import { sigmoid } from './fit-linear';
import { seededRandom } from './random';

const BINS = 64;

export interface TreeRow {
  values: number[];
  /** The log-odds that the trees start from. */
  margin: number;
  isPhishing: boolean;
  weight: number;
}

export interface TreeOptions {
  trees: number;
  depth: number;
  rate: number;
  /** Added to a node's curvature, which shrinks the values of small nodes. */
  shrink: number;
  lightestLeaf: number;
  /** The share of rows, and of features, that each tree sees. */
  sample: number;
  /** For each feature: 1 if more of it may only raise the score, -1 only lower it, else 0. */
  directions?: number[];
}

interface Column {
  feature: number;
  cuts: number[];
  bins: Uint8Array;
}

interface Split {
  column: Column;
  bin: number;
  middle: number;
}

/** A false alarm costs more than a miss, so the trees attend more to the honest examples. */
export function weightInTrees({
  isPhishing,
  weight,
}: Pick<TreeRow, 'isPhishing' | 'weight'>): number {
  return isPhishing ? weight : 3 * weight;
}

/** Gradient-boosted trees on the logistic loss. */
export function fitTrees(rows: TreeRow[], options: TreeOptions): Tree[] {
  const columns = (rows[0]?.values ?? []).map((_value, feature) => columnOf(rows, feature));
  const logits = Float64Array.from(rows, ({ margin }) => margin);
  const slopes = new Float64Array(rows.length);
  const curves = new Float64Array(rows.length);
  const random = seededRandom(2);
  const everyRow = Int32Array.from(rows.keys());

  return Array.from({ length: options.trees }, () => {
    rows.forEach(({ isPhishing, weight }, row) => {
      const chance = sigmoid(logits[row] as number);
      slopes[row] = (chance - Number(isPhishing)) * weight;
      curves[row] = chance * (1 - chance) * weight;
    });
    const grower = new Grower(
      columns.filter(() => random() < options.sample),
      slopes,
      curves,
      options,
    );
    grower.grow(
      everyRow.filter(() => random() < options.sample),
      options.depth,
      [-Infinity, Infinity],
    );
    rows.forEach(
      ({ values }, row) =>
        (logits[row] = (logits[row] as number) + walkTrees([grower.tree], values)),
    );
    return grower.tree;
  });
}

function columnOf(rows: TreeRow[], feature: number): Column {
  const sorted = Float64Array.from(rows, ({ values }) => values[feature] as number).sort();
  const distinct = [...new Set(sorted)];
  const spread =
    distinct.length < BINS
      ? distinct
      : Array.from(
          { length: BINS - 1 },
          (_, at) => sorted[Math.floor(((at + 1) * sorted.length) / BINS)] as number,
        );
  const cuts = [...new Set(spread.map((cut) => Math.ceil(cut * 1000) / 1000))];
  const binOf = (value: number): number =>
    (cuts.findIndex((cut) => value <= cut) + cuts.length + 1) % (cuts.length + 1);
  return {
    feature,
    cuts,
    bins: Uint8Array.from(rows, ({ values }) => binOf(values[feature] as number)),
  };
}

class Grower {
  readonly tree: Tree = [];

  constructor(
    private readonly columns: Column[],
    private readonly slopes: Float64Array,
    private readonly curves: Float64Array,
    private readonly options: TreeOptions,
  ) {}

  /** `bounds` keep every leaf below a one-way split on its own side of that split. */
  grow(rows: Int32Array, depth: number, bounds: [number, number]): void {
    const slope = rows.reduce((sum, row) => sum + (this.slopes[row] as number), 0);
    const curve = rows.reduce((sum, row) => sum + (this.curves[row] as number), 0);
    const at = this.tree.length;
    this.tree.push(
      -1,
      0,
      0,
      Math.round(this.valueOf(slope, curve, bounds) * this.options.rate * 1e4) / 1e4 + 0,
    );
    const split = depth > 0 ? this.bestSplit(rows, slope, curve, bounds) : null;
    if (!split) return;

    const { column, bin, middle } = split;
    const direction = this.options.directions?.[column.feature] ?? 0;
    const sides: [number, number][] =
      direction === 0
        ? [bounds, bounds]
        : [
            [bounds[0], middle],
            [middle, bounds[1]],
          ];
    const [left = bounds, right = bounds] = direction < 0 ? sides.reverse() : sides;
    this.grow(
      rows.filter((row) => (column.bins[row] as number) <= bin),
      depth - 1,
      left,
    );
    this.tree.splice(
      at,
      NODE_SIZE - 1,
      column.feature,
      column.cuts[bin] as number,
      this.tree.length,
    );
    this.grow(
      rows.filter((row) => (column.bins[row] as number) > bin),
      depth - 1,
      right,
    );
  }

  private bestSplit(
    rows: Int32Array,
    slope: number,
    curve: number,
    bounds: [number, number],
  ): Split | null {
    const { slopes, curves } = this;
    const { shrink, lightestLeaf, directions } = this.options;
    let best: Split | null = null;
    let bestGain = slope ** 2 / (curve + shrink) + 1e-6;
    const sums = new Float64Array(2 * BINS);
    for (const column of this.columns) {
      sums.fill(0);
      for (let at = 0; at < rows.length; at += 1) {
        const row = rows[at] as number;
        const bin = 2 * (column.bins[row] as number);
        sums[bin] = (sums[bin] as number) + (slopes[row] as number);
        sums[bin + 1] = (sums[bin + 1] as number) + (curves[row] as number);
      }
      let leftSlope = 0;
      let leftCurve = 0;
      for (let bin = 0; bin < column.cuts.length; bin += 1) {
        leftSlope += sums[2 * bin] as number;
        leftCurve += sums[2 * bin + 1] as number;
        if (Math.min(leftCurve, curve - leftCurve) < lightestLeaf) continue;
        const gain =
          leftSlope ** 2 / (leftCurve + shrink) +
          (slope - leftSlope) ** 2 / (curve - leftCurve + shrink);
        if (gain <= bestGain) continue;
        const left = this.valueOf(leftSlope, leftCurve, bounds);
        const right = this.valueOf(slope - leftSlope, curve - leftCurve, bounds);
        if ((right - left) * (directions?.[column.feature] ?? 0) < 0 || left === right) continue;
        best = { column, bin, middle: (left + right) / 2 };
        bestGain = gain;
      }
    }
    return best;
  }

  private valueOf(slope: number, curve: number, [low, high]: [number, number]): number {
    return Math.min(high, Math.max(low, -slope / (curve + this.options.shrink)));
  }
}
