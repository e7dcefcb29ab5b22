import sharp from 'sharp';
import { seededRandom } from '../../../training/random';

export type LogoStyle = 'wordmark' | 'emblem' | 'both' | 'stacked';

export interface Picture {
  type: string;
  bytes: Buffer;
}

interface Design {
  name: string;
  seed: number;
  tint: string;
  style: LogoStyle;
}

const FACES = [
  'font-family="Liberation Sans" font-weight="bold"',
  'font-family="DejaVu Serif"',
  'font-family="Liberation Serif" font-weight="bold" font-style="italic"',
  'font-family="DejaVu Sans"',
  'font-family="Liberation Mono" font-weight="bold"',
  'font-family="Liberation Serif"',
];
const GROUNDS = [
  '<circle cx="32" cy="32" r="30"/>',
  '<rect x="2" y="2" width="60" height="60" rx="12"/>',
  '<path d="M4 3h56v30q0 20-28 29Q4 53 4 33z"/>',
];

function drawing(width: number, height: number, body: string): Picture {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return { type: 'image/svg+xml', bytes: Buffer.from(svg) };
}

/** A jagged figure on a disc, a tile or a shield. */
function figure({ seed, tint }: Design): string {
  const random = seededRandom(7919 * (seed + 1));
  const corners = 6 + (seed % 5);
  const points = Array.from({ length: corners }, (_none, at) => {
    const angle = (2 * Math.PI * (at + random() * 0.8)) / corners;
    const reach = at % 2 ? 4 + 9 * random() : 17 + 7 * random();
    return `${32 + reach * Math.cos(angle)},${31 + reach * Math.sin(angle)}`;
  });
  return `<g fill="${tint}">${GROUNDS[seed % GROUNDS.length]}</g><polygon points="${points.join(' ')}" fill="${seed % 2 ? '#fff' : '#f4c542'}"/>`;
}

export function emblemOf(design: Design): Picture {
  return drawing(64, 64, figure(design));
}

export function logoOf(design: Design): Picture {
  const { name, seed, tint, style } = design;
  const width = Math.max(64, 19 * name.length + 10);
  const words = (x: number, y: number, anchor = 'start'): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="30" fill="${tint}" ${FACES[seed % FACES.length]}>${name.replace('&', '&amp;')}</text>`;
  if (style === 'emblem') return emblemOf(design);
  if (style === 'wordmark') return drawing(width, 48, words(2, 34));
  if (style === 'both') return drawing(width + 74, 64, figure(design) + words(74, 42));
  const centred = `<g transform="translate(${width / 2 - 32})">${figure(design)}</g>`;
  return drawing(width, 108, centred + words(width / 2, 98, 'middle'));
}

/** The favicon that comes with the stock template. */
export const STOCK_ICON = emblemOf({ name: '', seed: 500, tint: '#475569', style: 'emblem' });

/** The picture as a kit's author saves it: at another size, and as a JPEG if `quality` is given. */
export async function resaved(
  { bytes }: Picture,
  { scale = 1, stretch = 1, quality = 0, isGrey = false },
): Promise<Picture> {
  const { width, height } = await sharp(bytes).metadata();
  const sized = sharp(await sharp(bytes).png().toBuffer())
    .resize(Math.round(width * scale * stretch), Math.round(height * scale), { fit: 'fill' })
    .greyscale(isGrey);
  if (quality === 0) return { type: 'image/png', bytes: await sized.png().toBuffer() };
  const flat = sized.flatten({ background: 'white' });
  return { type: 'image/jpeg', bytes: await flat.jpeg({ quality }).toBuffer() };
}
