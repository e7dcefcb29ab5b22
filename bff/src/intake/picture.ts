import type { FileKind } from '@phishdown/contract';
import sharp, { type Sharp } from 'sharp';
import { qrCodesIn } from '../pictures/qr-codes';
import { LIMITS, OverLimit, Unreadable } from './limits';
import { linkWordsIn, withWholeWords } from './links/words';
import type { Part } from './part';

/** A blurred or grainy code reads best when shrunk, and a distant one needs every pixel. */
const SIDES = [900, 2200, 6000];
/** Below this, a code's modules may be a single pixel wide. */
const SMALL_SIDE = 300;
const SMALLEST_CODE = 21;
/** A QR code holds at most 7,089 characters. */
const MOST = { codes: 100, characters: 7089 };

// The cache would keep one visitor's picture in memory for the next.
sharp.cache(false);

export async function readPicture(bytes: Buffer, part: Part): Promise<FileKind> {
  const place = part.place('QR code', 'in');
  const codes = bytes.toString('latin1', 0, 2) === 'BM' ? codesInBmp : codesInFrames;
  const found = await codes(bytes, part);
  addQrCodes(found, place, part);
  if (found.length === 0 && part.name === null && !bytes.subarray(0, 1024).includes('<svg'))
    part.findings.note('We found no QR code in this picture. Words in pictures are not read.');
  return 'picture';
}

export function addQrCodes(codes: string[], place: string, { findings }: Part): void {
  for (const code of codes) {
    // Bookmarks and contact cards put `URL:` before a link, and `;` after it.
    const text = /^https?:/i.test(code) ? code : code.replace(/(?:MEBKM|URLTO|URL):|;/gi, ' ');
    const isSecret = /^(?:WIFI|otpauth)/i.test(code);
    const links = isSecret ? [] : linkWordsIn(withWholeWords(text.trim()));
    // A phone opens exactly what the code holds, closing punctuation and all.
    const written = /^https?:\S+$/i.test(code) ? [code] : links.map((link) => link.written);
    for (const each of written) findings.links.add({ written: each, place });
    // It may hold a password, so it is not quoted.
    if (written.length === 0) findings.note(`A ${place} holds no link.`);
  }
}

/** What the QR codes in one picture hold, at whichever size they can be read. */
export async function qrCodesOf(picture: Sharp, sides = SIDES): Promise<string[]> {
  const { width, height, hasAlpha } = await picture.metadata();
  if (Math.min(width, height) < SMALLEST_CODE) return [];
  const onWhite = await searchOn('white', picture, sides);
  return onWhite.length === 0 && hasAlpha && !(await isOpaque(picture))
    ? searchOn('black', picture, sides)
    : onWhite;
}

async function isOpaque(picture: Sharp): Promise<boolean> {
  const small = picture.clone().resize(SMALL_SIDE, SMALL_SIDE, { fit: 'fill' });
  return (await small.extractChannel('alpha').raw().toBuffer()).every((alpha) => alpha > 250);
}

async function searchOn(background: string, picture: Sharp, sides: number[]): Promise<string[]> {
  const largest = Math.max(...sides);
  const { data, info } = await picture
    .clone()
    .flatten({ background })
    .resize(largest, largest, { fit: 'inside', withoutEnlargement: true })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const side = Math.max(info.width, info.height);
  const enlarged = side < SMALL_SIDE ? [3 * side] : [];
  const codes = new Set<string>();
  for (const size of [...sides.filter((each) => each < side * 0.75), side, ...enlarged]) {
    const scaled = await sharp(data, { raw: info })
      .resize(size, size, { fit: 'inside', kernel: size > side ? 'nearest' : 'linear' })
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true });
    // As a PGM file, which is a header and then one byte for each pixel.
    const header = Buffer.from(`P5 ${scaled.info.width} ${scaled.info.height} 255\n`);
    for (const code of await qrCodesIn(Buffer.concat([header, scaled.data]), MOST)) codes.add(code);
  }
  return [...codes];
}

async function codesInFrames(bytes: Buffer, part: Part): Promise<string[]> {
  const frame = (page: number): Sharp =>
    sharp(bytes, { page, failOn: 'error', limitInputPixels: LIMITS.megapixels * 1e6 });
  if (/^ftyp(?:he|m[is]f)/.test(bytes.toString('latin1', 4, 12)) && !bytes.includes('av01'))
    throw new Unreadable(
      'it is a HEIC picture. Send it as JPEG or PNG, or send a screenshot of it',
      'unknown_file_type',
    );
  const { width, height, pages = 1 } = await sharp(bytes, { limitInputPixels: false }).metadata();
  checkSize(width, height);
  const name = part.name ?? 'the picture';
  const codes: string[] = [];
  for (let page = 0; page < Math.min(pages, LIMITS.frames); page++) {
    if (part.findings.hasTimeForQrCodes(name)) codes.push(...(await qrCodesOf(frame(page))));
  }
  if (pages > LIMITS.frames)
    part.findings.note(`We read only the first ${LIMITS.frames} frames of ${name}.`);
  return codes;
}

/** sharp does not read this format. */
async function codesInBmp(bytes: Buffer, part: Part): Promise<string[]> {
  checkSize(bytes.readInt32LE(18), bytes.readInt32LE(22));
  if (!part.findings.hasTimeForQrCodes(part.name ?? 'the picture')) return [];
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(bytes);
  const { width, height } = image;
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return qrCodesOf(sharp(canvas.data(), { raw: { width, height, channels: 4 } }));
}

function checkSize(width: number, height: number): void {
  if (Math.abs(width * height) > LIMITS.megapixels * 1e6)
    throw new OverLimit(`it has more than ${LIMITS.megapixels} megapixels`);
}
