import sharp from 'sharp';
import {
  pdf,
  pdfStream,
  pdfText,
  qrModules,
  qrPng,
  qrSvg,
  safeLink,
  useIntake,
} from '../../testing/files';

const { read, urlsIn } = useIntake();
const SCAM = 'https://scam.example/qr';

describe('pictures', () => {
  test.each([
    ['JPEG', (picture) => picture.jpeg({ quality: 40 })],
    ['WebP', (picture) => picture.webp()],
    ['GIF', (picture) => picture.gif()],
    ['TIFF', (picture) => picture.tiff()],
    ['AVIF', (picture) => picture.avif({ effort: 0 })],
    ['rotated', (picture) => picture.rotate(33, { background: 'grey' })],
    ['inverted', (picture) => picture.negate()],
    ['16 bits deep', (picture) => picture.toColourspace('rgb16')],
  ])('%s', async (_name, change) => {
    expect(await urlsIn(await change(sharp(await qrPng(SCAM))).toBuffer())).toEqual([SCAM]);
  });

  test.each(['black', 'white'])('%s on a transparent background', async (colour) => {
    const svg = await qrSvg(SCAM, { colour });
    expect(await urlsIn(svg)).toEqual([SCAM]);
    expect(await urlsIn(await sharp(svg).png().toBuffer())).toEqual([SCAM]);
  });

  test('BMP', async () => {
    const picture = sharp(await qrPng(SCAM)).resize(200);
    const header = Buffer.alloc(54);
    header.write('BM');
    const fields = { 10: 54, 14: 40, 18: 200, 22: -200, 26: 1 + (24 << 16) };
    for (const [at, value] of Object.entries(fields)) header.writeInt32LE(value, Number(at));
    expect(await urlsIn(Buffer.concat([header, await picture.raw().toBuffer()]))).toEqual([SCAM]);
  });

  test('a photograph of 50 megapixels with a near and a distant code', async () => {
    const photo = sharp({ create: { width: 8200, height: 6150, channels: 3, background: '#998' } });
    const codes = [
      { input: await qrPng(SCAM, { scale: 50 }), left: 300, top: 300 },
      { input: await qrPng(safeLink('https://far.example/'), { scale: 5 }), left: 7000, top: 5000 },
    ];
    const file = await photo.composite(codes).jpeg().toBuffer();
    expect(await urlsIn(file)).toEqual([SCAM, 'https://far.example/']);
  });

  test('a code with no link gets a note that does not quote it', async () => {
    expect(await read(await qrPng('WIFI:S:home.example;P:secret;;'))).toMatchObject({
      links: [],
      notes: ['A QR code holds no link.'],
    });
  });

  test('HEIC is refused by name', async () => {
    await expect(read('\0\0\0\x18ftypheic\0\0\0\0mif1heic')).rejects.toThrow('HEIC');
  });
});

describe('PDF', () => {
  test('gives annotations with their text, links in text, and attached files', async () => {
    const annotations = `<< /Subtype /Link /Rect [48 695 200 715] /A << /S /URI /URI (${SCAM}) >> >>`;
    const file = pdf(
      [
        { draw: pdfText('https://bank.example'), annotations },
        { draw: pdfText('See invoice.pdf or https://text.example/a for more.') },
      ],
      {
        objects: [pdfStream('<a href="https://attached.example/">Open</a>')],
        catalog:
          '/Names << /EmbeddedFiles << /Names [(a) << /F (a.html) /EF << /F 3 0 R >> >>] >> >>',
      },
    );
    expect(await read(file)).toMatchObject({
      kind: 'pdf',
      links: [
        { url: SCAM, namedSite: 'bank.example', foundIn: ['page 1'] },
        { url: 'https://text.example/a', foundIn: ['page 2'] },
        { url: 'https://attached.example/', foundIn: ['a.html'] },
      ],
      notes: [],
    });
  });

  test('gives QR codes that are pictures, masks, shapes or two halves', async () => {
    const urls = ['picture', 'mask', 'shapes', 'halves'].map((kind) => `${SCAM}/${kind}`);
    const [picture, mask, shapes, halves] = await Promise.all(urls.map(qrModules));
    const image = (rows, kind = '/ColorSpace /DeviceGray') => {
      const bytes = rows.flatMap((row) =>
        row.match(/.{1,8}/g).map((bits) => ~Number.parseInt(bits.padEnd(8, '0'), 2)),
      );
      const size = `/Width ${rows[0].length} /Height ${rows.length} /BitsPerComponent 1`;
      return pdfStream(Buffer.from(bytes), `/Subtype /Image ${size} ${kind}`);
    };
    const squares = shapes.flatMap((row, y) =>
      [...row].map((module, x) => (module === '1' ? `${x} ${-y} 1 1 re f ` : '')),
    );
    const resources = '/XObject << /A 3 0 R /B 4 0 R /C 5 0 R /D 6 0 R >>';
    const pages = [
      '90 0 0 90 99 99 cm /A Do',
      '90 0 0 90 99 99 cm /B Do',
      `1.5 0 0 1.5 99 400 cm ${squares.join('')}`,
      `q ${3 * halves.length} 0 0 36 99 300 cm /C Do Q ${3 * halves.length} 0 0 ${3 * (halves.length - 12)} 99 ${336 - 3 * halves.length} cm /D Do`,
    ].map((draw) => ({ draw, resources }));
    const objects = [
      image(picture),
      image(mask, '/ImageMask true'),
      image(halves.slice(0, 12)),
      image(halves.slice(12)),
    ];
    expect(await read(pdf(pages, { objects }))).toMatchObject({
      links: urls.map((url, at) => ({ url, foundIn: [`QR code on page ${at + 1}`] })),
      notes: [],
    });
  });

  test('gives the address that its script opens', async () => {
    const catalog = `/OpenAction << /S /JavaScript /JS (app.launchURL("${SCAM}")) >>`;
    expect(await read(pdf([{}], { catalog }))).toMatchObject({ links: [{ url: SCAM }], notes: [] });
  });

  test('one with a password is refused as such', async () => {
    const key = `<${'ab'.repeat(32)}>`;
    const trailer = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
    await expect(read(pdf([{}], { trailer }))).rejects.toMatchObject({
      status: 422,
      message: expect.stringContaining('password'),
    });
  });
});
