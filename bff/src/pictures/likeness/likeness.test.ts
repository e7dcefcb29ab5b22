import fc from 'fast-check';
import sharp from 'sharp';
import { emblemOf, logoOf, resaved, STOCK_ICON } from '../../../lab/sites/brands/logos';
import { MADE_UP_BRANDS } from '../../../lab/sites/brands/made-up';
import { holds } from '../../../testing/property';
import { likenessOf } from './compare';
import { isSameLook, lookOf } from './look';
import { markInFile } from './marks';
import { sightBrands } from './sight';

const BRANDS = MADE_UP_BRANDS.slice(0, 10);
let appearances;
beforeAll(async () => {
  appearances = await Promise.all(
    BRANDS.map(async (brand) => ({
      ownId: brand.seed,
      looks: [],
      marks: [
        await markInFile('logo', logoOf(brand).bytes),
        await markInFile('favicon', brand.seed ? emblemOf(brand).bytes : STOCK_ICON.bytes),
      ],
    })),
  );
});

async function sightingsAmong(...pictures) {
  const screenshot = await sharp({
    create: { width: 760, height: 480, channels: 3, background: 'white' },
  })
    .composite(pictures.map(([{ bytes }, left, top]) => ({ input: bytes, left, top })))
    .jpeg()
    .toBuffer();
  return sightBrands({ screenshot, favicon: null }, appearances);
}

test('a logo is found at any size, place and quality, and is taken for no other', () =>
  holds(
    fc.asyncProperty(
      fc.constantFrom(...BRANDS),
      fc.integer({ min: 70, max: 150 }),
      fc.integer({ min: 40, max: 95 }),
      fc.integer({ min: 5, max: 120 }),
      async (brand, percent, quality, offset) => {
        const logo = await resaved(logoOf(brand), { scale: percent / 100, quality });
        const seen = await sightingsAmong([logo, offset, offset]);
        expect(seen.map(({ ownId }) => ownId)).toEqual([brand.seed]);
      },
    ),
    12,
  ));

test('a logo heads the page only if next to nothing stands above it, and is not sought low down', async () => {
  const [first, second, third] = BRANDS.map(logoOf);
  const seen = await sightingsAmong([first, 20, 20], [second, 20, 150], [third, 20, 400]);

  expect(seen.map(({ logo }) => logo.isAtHead)).toEqual([true, false]);
});

test('a name in a sentence is no logo, even in its typeface', async () => {
  const sentence = logoOf({ ...BRANDS[1], name: `${BRANDS[1].name} is hiring` });

  expect(await sightingsAmong([sentence, 20, 20])).toEqual([]);
});

test("a favicon is known in an ICO file, and a template's is told from the brand's emblem", async () => {
  const asIcon = async (picture) => {
    const { bytes } = await resaved(picture, { scale: 0.5 });
    const header = Buffer.from([
      0, 0, 1, 0, 1, 0, 32, 32, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0,
    ]);
    header.writeUInt32LE(bytes.length, 14);
    return sightBrands({ screenshot: null, favicon: Buffer.concat([header, bytes]) }, appearances);
  };

  expect(await asIcon(emblemOf(BRANDS[3]))).toMatchObject([
    { ownId: 3, favicon: { isEmblem: true } },
  ]);
  expect(await asIcon(STOCK_ICON)).toMatchObject([{ ownId: 0, favicon: { isEmblem: false } }]);
});

test('a white logo on a clear ground is the same mark as its dark form', async () => {
  const white = await markInFile('logo', logoOf({ ...BRANDS[1], tint: '#fff' }).bytes);

  expect(likenessOf(white.print, appearances[1].marks[0].print)).toBeGreaterThan(0.9);
});

test('a look survives a shift down the page, but not another layout or colour', async () => {
  const lookWith = (left, top, colour) => {
    const data = Buffer.alloc(3 * 100 * 60, 255);
    for (let y = top; y < top + 30; y += 1)
      data.fill(Buffer.from(colour), 3 * (100 * y + left), 3 * (100 * y + left + 40));
    return lookOf({ data, width: 100, height: 60 });
  };
  const [real, ...others] = await Promise.all([
    lookWith(10, 10, [0, 60, 160]),
    lookWith(10, 18, [0, 60, 160]),
    lookWith(50, 10, [0, 60, 160]),
    lookWith(10, 10, [180, 30, 30]),
  ]);

  expect(others.map((look) => isSameLook(real, look))).toEqual([true, false, false]);
});

test('a damaged file gives no mark, and no error', () =>
  holds(
    fc.asyncProperty(
      fc.constantFrom('', '\0\0\x01\0\x01\0', '\x89PNG\r\n\x1a\n', '<svg '),
      fc.uint8Array({ maxLength: 80 }),
      async (start, rest) => {
        const file = Buffer.concat([Buffer.from(start, 'latin1'), rest]);
        expect(await markInFile('favicon', file)).toBeNull();
      },
    ),
    100,
  ));
