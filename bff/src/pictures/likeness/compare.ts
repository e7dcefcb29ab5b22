import { DIRECTIONS, gridFor, type Grid, type Measures } from './print';
import type { MarkPrint } from './types';

const SAME_FROM = { whole: 0.86, part: 0.62 };
/** A mark without a written name has less detail, so it must agree more closely, and in colour too. */
const COMPACT = { below: 1.5, whole: 0.88, part: 0.7, colourDistance: 70 };
/** One that has lost its colour must agree more closely still. */
const GREY = { spread: 8, whole: 0.93 };
const ASPECT_TOLERANCE = 1.3;
/** A part with less than this share of the busiest part's edges is empty. */
const EMPTY = 0.2;

export function hasAspectOf({ aspect }: MarkPrint, other: number): boolean {
  return Math.max(aspect / other, other / aspect) <= ASPECT_TOLERANCE;
}

/**
 * How like the mark these measures are, up to 1. It is 0 unless they show the same mark. Every part must agree, since
 * two logos may share half of their words, or the shape around a letter.
 */
export function likenessTo(mark: MarkPrint, { cells, colour }: Measures): number {
  const own = Buffer.from(mark.cells, 'base64');
  if (own.length !== cells.length) return 0;
  const isCompact = mark.aspect < COMPACT.below;
  const needed = isCompact ? COMPACT : SAME_FROM;
  const whole = correlation(own, cells);
  if (whole < needed.whole) return 0;
  const distance = Math.hypot(...colour.map((value, at) => value - (mark.colour[at] as number)));
  const isGreyed = Math.max(...colour) - Math.min(...colour) <= GREY.spread && whole >= GREY.whole;
  if (isCompact && distance > COMPACT.colourDistance && !isGreyed) return 0;
  return worstPart(own, cells, gridFor(mark.aspect)) < needed.part ? 0 : Number(whole.toFixed(2));
}

export function likenessOf(a: MarkPrint, b: MarkPrint): number {
  const measures = { cells: Buffer.from(b.cells, 'base64'), colour: b.colour };
  return hasAspectOf(a, b.aspect) ? likenessTo(a, measures) : 0;
}

function worstPart(a: Uint8Array, b: Uint8Array, { columns, rows }: Grid): number {
  const [width, height] = columns > 1.5 * rows ? [6, rows] : [4, 4];
  const parts: { edges: number; likeness: number }[] = [];
  for (let top = 0; top + height <= rows; top += 2)
    for (let left = 0; left + width <= columns; left += 2) {
      const cut = (cells: Uint8Array): number[] =>
        Array.from({ length: height }, (_, row) => {
          const start = ((top + row) * columns + left) * DIRECTIONS;
          return [...cells.subarray(start, start + width * DIRECTIONS)];
        }).flat();
      const [ours, theirs] = [cut(a), cut(b)];
      const edges = [...ours, ...theirs].reduce((sum, value) => sum + value, 0);
      parts.push({ edges, likeness: correlation(ours, theirs) });
    }
  const busiest = Math.max(...parts.map(({ edges }) => edges));
  return Math.min(
    ...parts.filter(({ edges }) => edges >= EMPTY * busiest).map(({ likeness }) => likeness),
  );
}

/** Pearson's, or 0 where either side is flat. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [sumA, sumB, sumAA, sumBB, sumAB] = [0, 0, 0, 0, 0];
  for (let at = 0; at < a.length; at += 1) {
    const x = a[at] as number;
    const y = b[at] as number;
    sumA += x;
    sumB += y;
    sumAA += x * x;
    sumBB += y * y;
    sumAB += x * y;
  }
  const spread = Math.sqrt((a.length * sumAA - sumA ** 2) * (a.length * sumBB - sumB ** 2));
  return spread > 0 ? (a.length * sumAB - sumA * sumB) / spread : 0;
}
