import sharp, { type Sharp } from 'sharp';
import type { Raster } from './types';

export const MOST_MEGAPIXELS = 16;
const FORMATS = ['png', 'jpeg', 'webp', 'svg', 'gif'];
const ICON = { header: 6, entry: 16, largestSide: 256 };

/** Rejects for a damaged picture, an unknown format or too many pixels. A drawing is drawn about `side` pixels large. */
export async function openPicture(bytes: Uint8Array, side: number): Promise<Sharp> {
  const buffer = await withoutIconWrapper(Buffer.from(bytes));
  const options = { limitInputPixels: MOST_MEGAPIXELS * 1e6, failOn: 'error' } as const;
  const { format, width, height } = await sharp(buffer, options).metadata();
  if (!FORMATS.includes(format)) throw new Error(`Pictures in ${format} are not read.`);
  if (format !== 'svg') return sharp(buffer, options).rotate();
  const density = Math.min(10_000, Math.max(1, (72 * side) / Math.max(width, height)));
  return sharp(buffer, { ...options, density });
}

export async function rasterOf(picture: Sharp, background = 'white'): Promise<Raster> {
  const { data, info } = await picture
    .flatten({ background })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export function pictureOf({ data, width, height }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** sharp does not read ICO files. This takes the largest picture out of one, and leaves other files as they are. */
async function withoutIconWrapper(file: Buffer): Promise<Buffer> {
  if (file.length < ICON.header + ICON.entry || file.readUInt32BE(0) !== 0x100) return file;
  const entries = Array.from({ length: Math.min(file.readUInt16LE(4), 32) }, (_, at) =>
    file.subarray(ICON.header + at * ICON.entry, ICON.header + (at + 1) * ICON.entry),
  );
  const sideOf = (entry: Buffer): number => entry.readUInt8(0) || ICON.largestSide;
  const largest = entries.reduce((a, b) => (sideOf(b) > sideOf(a) ? b : a));
  const start = largest.readUInt32LE(12);
  const image = file.subarray(start, start + largest.readUInt32LE(8));
  if (image.toString('latin1', 1, 4) === 'PNG') return image;

  // A bitmap's stated height takes in its mask.
  const sides = [image.readInt32LE(4), image.readInt32LE(8) / 2];
  if (sides.some((side) => Math.abs(side) > ICON.largestSide))
    throw new Error('The icon is too large.');
  const alone = Buffer.concat([Buffer.from([0, 0, 1, 0, 1, 0]), largest, image]);
  alone.writeUInt32LE(ICON.header + ICON.entry, ICON.header + 12);
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const drawn = await loadImage(alone);
  const canvas = createCanvas(drawn.width, drawn.height);
  canvas.getContext('2d').drawImage(drawn, 0, 0);
  return canvas.encode('png');
}
