// A page's look is its screenshot, shrunk until only its layout and colours are left.
import { correlation } from './compare';
import { pictureOf, rasterOf } from './decode';
import type { PicturePrint, Raster } from './types';

const SIDE = 20;
const SAME_FROM = 0.85;
const MOST_MEAN_DIFFERENCE = 16;

export async function lookOf(screenshot: Raster): Promise<PicturePrint> {
  const { data } = await rasterOf(pictureOf(screenshot).resize(SIDE, SIDE, { fit: 'fill' }));
  return {
    aspect: screenshot.width / screenshot.height,
    cells: Buffer.from(data).toString('base64'),
  };
}

export function isSameLook(a: PicturePrint, b: PicturePrint): boolean {
  if (a.aspect > 1 !== b.aspect > 1) return false;
  const [ours, theirs] = [Buffer.from(a.cells, 'base64'), Buffer.from(b.cells, 'base64')];
  const difference = ours.reduce((sum, value, at) => sum + Math.abs(value - (theirs[at] ?? 0)), 0);
  return difference / ours.length <= MOST_MEAN_DIFFERENCE && correlation(ours, theirs) >= SAME_FROM;
}
