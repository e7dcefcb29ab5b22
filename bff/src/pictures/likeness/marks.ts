// Turns a file, or a part of a screenshot, into a mark. Each function gives null if there is no mark to be had.
import sharp from 'sharp';
import { openPicture, pictureOf, rasterOf } from './decode';
import { printOf } from './print';
import { boxAround, regionsOf, shapesIn } from './regions';
import type { Box } from '../types';
import type { Mark, Raster } from './types';

const SIZE = { logo: { width: 480, height: 200 }, favicon: { width: 64, height: 64 } };
const MARGIN = 4;
const SMALLEST_SIDE = 12;
const MOST_EMBLEMS = 3;
const DARK_GROUND = '#30343c';

export async function markInFile(kind: Mark['kind'], file: Uint8Array): Promise<Mark | null> {
  const { width, height } = SIZE[kind];
  // Whatever the decoder rejects is the file's fault.
  const fitted = await openPicture(file, width)
    .then((picture) =>
      picture
        .resize(width, height, { fit: 'inside', withoutEnlargement: kind === 'logo' })
        .png()
        .toBuffer(),
    )
    .catch(() => null);
  if (!fitted) return null;
  // A white logo shows only on a dark ground.
  for (const ground of ['white', DARK_GROUND]) {
    const flat = pictureOf(await rasterOf(sharp(fitted), ground));
    const margins = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN };
    const isOwnGround = kind === 'logo' && (await sharp(fitted).stats()).isOpaque;
    const padded = flat.extend({
      ...margins,
      background: ground,
      extendWith: isOwnGround ? 'copy' : 'background',
    });
    const mark = await markOn(kind, await rasterOf(padded));
    if (mark) return mark;
  }
  return null;
}

export async function logoInScreenshot(screenshot: Raster, box: Box): Promise<Mark | null> {
  const [left, top] = [box.left, box.top].map((at) => Math.max(0, Math.round(at) - MARGIN)) as [
    number,
    number,
  ];
  const width = Math.min(screenshot.width - left, Math.round(box.width) + 2 * MARGIN);
  const height = Math.min(screenshot.height - top, Math.round(box.height) + 2 * MARGIN);
  if (Math.min(width, height) < SMALLEST_SIDE) return null;
  return markOn(
    'logo',
    await rasterOf(pictureOf(screenshot).extract({ left, top, width, height })),
  );
}

async function markOn(kind: Mark['kind'], raster: Raster): Promise<Mark | null> {
  const shapes = shapesIn(raster);
  if (shapes.length === 0) return null;
  const box = boxAround(shapes);
  if (Math.min(box.width, box.height) < SMALLEST_SIDE) return null;
  const emblems = regionsOf(kind === 'logo' ? shapes : [])
    .filter(
      ({ width, height }) =>
        width < 1.5 * height && height < 1.4 * width && height >= SMALLEST_SIDE,
    )
    .sort((a, b) => b.height - a.height)
    .slice(0, MOST_EMBLEMS);
  return {
    kind,
    png: await pictureOf(raster).png().toBuffer(),
    print: printOf(raster, box),
    emblems: emblems.map((emblem) => printOf(raster, emblem)),
  };
}
