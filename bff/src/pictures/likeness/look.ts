// A page's look is its screenshot, shrunk until only its layout and colours are left.
import { correlation } from './compare';
import { pictureOf, rasterOf } from './decode';
import type { PicturePrint, Raster } from './types';

const SIDE = 20;
const SAME_FROM = 0.8;
const MOST_MEAN_DIFFERENCE = 12;
const MOST_SHIFT = 4;

export async function lookOf(screenshot: Raster): Promise<PicturePrint> {
  const { data } = await rasterOf(pictureOf(screenshot).resize(SIDE, SIDE, { fit: 'fill' }));
  return {
    aspect: screenshot.width / screenshot.height,
    cells: Buffer.from(data).toString('base64'),
  };
}

/** A taller logo or one more line of text moves the rest of a page down, so each row may be found a little way off. */
export function isSameLook(a: PicturePrint, b: PicturePrint): boolean {
  if (a.aspect > 1 !== b.aspect > 1) return false;
  const [ours, theirs] = [rowsOf(a), rowsOf(b)];
  return isFoundIn(ours, theirs) && isFoundIn(theirs, ours);
}

function isFoundIn(rows: Buffer[], others: Buffer[]): boolean {
  const nearest = rows.map((row, at) =>
    others
      .slice(Math.max(0, at - MOST_SHIFT), at + MOST_SHIFT + 1)
      .reduce((a, b) => (meanDifference(row, b) < meanDifference(row, a) ? b : a)),
  );
  const [ours, theirs] = [Buffer.concat(rows), Buffer.concat(nearest)];
  return (
    meanDifference(ours, theirs) <= MOST_MEAN_DIFFERENCE && correlation(ours, theirs) >= SAME_FROM
  );
}

function rowsOf({ cells }: PicturePrint): Buffer[] {
  const bytes = Buffer.from(cells, 'base64');
  return Array.from({ length: SIDE }, (_none, at) =>
    bytes.subarray(3 * SIDE * at, 3 * SIDE * (at + 1)),
  );
}

function meanDifference(a: Buffer, b: Buffer): number {
  return a.reduce((sum, value, at) => sum + Math.abs(value - (b[at] ?? 0)), 0) / a.length;
}
