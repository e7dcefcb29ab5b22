import { crc32 } from 'node:zlib';
import { foundLinksSchema } from '@phishdown/contract';
import fc from 'fast-check';
import {
  eml,
  msg,
  pdf,
  pdfStream,
  pdfText,
  qrPng,
  RECIPIENT,
  safeLink,
  useIntake,
  xlsx,
  zip,
} from '../../testing/files';
import { holds } from '../../testing/property';
import { LIMITS } from './limits';

const { read, urlsIn } = useIntake();
const SCAM = 'https://scam.example/login';
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

async function pixelBomb() {
  const png = await qrPng(SCAM);
  png.writeUInt32BE(20_000, 16);
  png.writeUInt32BE(20_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** A zip file whose one entry claims this size. */
function claiming(size, content) {
  const file = zip({ 'a.txt': content });
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

const nested = (levels) =>
  levels === 0 ? SCAM : eml({ attachments: [['a.eml', nested(levels - 1), 'message/rfc822']] });

describe('limits', () => {
  const BOMBS = [
    ['nested more than 12', () => nested(LIMITS.nesting + 1)],
    ['1,000 parts', () => eml({ attachments: times(LIMITS.parts + 1, () => ['a', 'x']) })],
    ['1,000 parts', () => zip(Object.fromEntries(times(LIMITS.parts + 1, (at) => [at, 'x'])))],
    ['10,000 files', () => zip(Object.fromEntries(times(LIMITS.zipEntries + 1, (at) => [at, ''])))],
    ['200 MB', () => claiming(2 ** 30, 'x'.repeat(999))],
    ['200 MB', () => pdf([{ draw: Buffer.alloc((LIMITS.unzippedMb + 1) * 2 ** 20) }])],
    ['120 megapixels', pixelBomb],
    ['1,000 pages', () => pdf(times(LIMITS.pdfPages + 1, () => ({})))],
  ];
  test.each(BOMBS)('%s: refused alone, and a note in a mail', async (limit, build) => {
    const bomb = await build();
    const message = expect.stringContaining(limit);
    await expect(read(bomb)).rejects.toMatchObject({ status: 422, message });
    expect(await read(eml({ text: SCAM, attachments: [['bomb', bomb]] }))).toMatchObject({
      links: [{ url: SCAM }],
      notes: [message],
    });
  });

  test.each([
    [413, '40 MB', () => Buffer.alloc(40 * 2 ** 20 + 1)],
    [422, '20,000 links', () => times(LIMITS.links + 1, (at) => `${SCAM}/${at}`).join('\n')],
    [422, 'empty', () => ''],
    [422, 'not text', () => Buffer.alloc(99)],
    [422, 'damaged', () => zip({ a: SCAM }).subarray(0, 40)],
  ])('%d: %s', async (status, words, build) => {
    const message = expect.stringContaining(words);
    await expect(read(build())).rejects.toMatchObject({ status, message });
  });

  test('an attachment that uses up the memory or the time does not sink its mail', async () => {
    // The stream is within the limit, and the page draws it 40 times.
    const objects = [pdfStream(Buffer.alloc(100 * 2 ** 20))];
    const attachments = [['bomb.pdf', pdf([{ stream: `[${'3 0 R '.repeat(40)}]` }], { objects })]];
    expect(await read(eml({ text: SCAM, attachments }))).toMatchObject({
      links: [{ url: SCAM }],
      notes: [expect.stringMatching(/bomb\.pdf.*takes too much/)],
    });
  }, 120_000);

  test('a zip entry that is larger than it claims is not unpacked', async () => {
    const { notes } = await read(claiming(10, Buffer.alloc(2 ** 24)));
    expect(notes).toEqual([expect.stringContaining('a.txt')]);
  });

  test('what people really bring is within them', async () => {
    const cells = times(5000, (at) => `<c r="A${at + 1}" t="s"><v>${at}</v></c>`).join('');
    const urls = times(5000, (at) => `${SCAM}/${at}`);
    expect(await urlsIn(xlsx([{ name: 'All', cells }], urls))).toEqual(urls);
    const pages = urls.slice(0, 200).map((url) => ({ draw: pdfText(url) }));
    expect(await urlsIn(pdf(pages))).toHaveLength(200);
  });

  test.each(['<div>', '<http://a.example/\nb\n', '<a href=#>', '"', ',', 'From: a@b\n', '[.]'])(
    'a megabyte of %j is read',
    async (piece) => {
      const text = `${piece.repeat(2 ** 20 / piece.length)}\n\n<p> ${SCAM} `;
      expect(await urlsIn(text)).toContain(SCAM);
    },
  );

  test('files beyond the waiting room are turned away, and the rest are read', async () => {
    const outcomes = await Promise.allSettled(times(33, () => read(SCAM)));
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { status: 503, headers: { 'Retry-After': '5' } } },
    ]);
  });
});

describe('fuzzing', () => {
  const PIECES = [
    ...['<', '>', '"', "'", '(', ')', '[', ']', ',', ';', '\t', '\n', '\r\n', ' ', '=', '+', '\\'],
    ...['<a href="', '</a>', '<script>', '</script>', 'atob(', 'location=', '<base href=', '&#x'],
    ...['<img src="data:,', 'From: ', 'Subject: ', 'Authentication-Results: ', 'spf=', 'url'],
    ...['hxxp://', 'a[.]example', '/', '?', '%', '@', SCAM, ` ${safeLink(SCAM)} `],
  ];
  const soup = fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'grapheme', maxLength: 3 })), {
      minLength: 1,
      size: 'medium',
    })
    .map((pieces) => pieces.join(''));

  test('any text gives valid and distinct links, with no error in a parser', () =>
    holds(
      fc.asyncProperty(soup, fc.constantFrom('text', 'html', 'file'), async (text, as) => {
        const found = await read(as === 'file' ? `Hello\n${text}` : eml({ [as]: text }));
        const urls = foundLinksSchema.parse(found).links.map(({ url }) => new URL(url).href);
        expect(new Set(urls).size).toBe(urls.length);
        const words = [found.notes, found.links.map((link) => link.text)];
        expect(JSON.stringify(words)).not.toContain(RECIPIENT.split('@')[0]);
      }),
      1000,
    ));

  test.each([
    ['.eml', () => Buffer.from(eml({ html: `<a href="${SCAM}">Open</a>` }))],
    ['.msg', () => msg({ 1000: SCAM, attachments: [['a', Buffer.from(SCAM)]] })],
    ['.xlsx', () => xlsx([{ name: 'A', cells: '', hyperlinks: { A1: SCAM } }])],
    ['PDF', () => pdf([{ draw: pdfText(SCAM) }])],
    ['PNG', () => qrPng(SCAM)],
  ])('a damaged %s is read or refused', async (_name, build) => {
    const whole = await build();
    const change = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
    await holds(
      fc.asyncProperty(fc.array(change, { minLength: 1 }), async (changes) => {
        const file = Buffer.from(whole);
        for (const [at, byte] of changes) file[at] = byte;
        const outcome = await read(file).catch((problem) => problem);
        expect(outcome.status === 422 || foundLinksSchema.safeParse(outcome).success).toBe(true);
      }),
      40,
    );
  });
});
